package dev.rollcall.memory.prose;

import dev.rollcall.memory.prose.Evidence.Witness;
import java.util.List;

/**
 * What the texts that go and those that stay make of the prose.
 *
 * @param staying the quickest to read first
 */
record Witnesses(List<Witness> going, List<Witness> staying) {
    boolean goingSupports(String claim) {
        return most(going, claim) > 0;
    }

    /** Whether a text that goes says this, and none that stays does. */
    boolean onlyGoingSupports(String claim) {
        return goingSupports(claim) && !stayingSupports(claim);
    }

    /** Whether this is closer to a text that goes than to any that stays. */
    boolean isWordedByGoing(String claim) {
        return most(going, claim) > most(staying, claim);
    }

    boolean stayingSupports(String claim) {
        for (Witness witness : staying) {
            if (witness.supports(claim)) {
                return true;
            }
        }
        return false;
    }

    private static double most(List<Witness> witnesses, String claim) {
        double most = 0;
        for (Witness witness : witnesses) {
            most = Math.max(most, witness.support(claim));
        }
        return most;
    }
}
