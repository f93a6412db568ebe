package dev.rollcall.clone;

import dev.rollcall.bus.Problem;
import java.util.BitSet;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An immutable set of turn numbers, written as in {@code 3,7,10-12}. */
public final class TurnSet {
    public static final TurnSet NONE = new TurnSet(new BitSet());
    private static final String RANGE = "\\d{1,7}(-\\d{1,7})?";

    private final BitSet turns;

    private TurnSet(BitSet turns) {
        this.turns = turns;
    }

    public static TurnSet parse(String text) {
        BitSet turns = new BitSet();
        for (String range : text.replace(" ", "").split(",", -1)) {
            int dash = range.indexOf('-');
            int first = range.matches(RANGE) ? Integer.parseInt(dash < 0 ? range : range.substring(0, dash)) : 0;
            int last = first == 0 ? 0 : Integer.parseInt(range.substring(dash + 1));
            if (first == 0 || last < first) {
                throw Problem.usage("Turns are numbers from 1 or ranges, such as 3,7 or 4-6; not \"" + text + "\".");
            }
            turns.set(first, last + 1);
        }
        return new TurnSet(turns);
    }

    public boolean contains(int turn) {
        return turns.get(turn);
    }

    public boolean isEmpty() {
        return turns.isEmpty();
    }

    public int size() {
        return turns.cardinality();
    }

    /** The highest turn, or 0. */
    public int last() {
        return Math.max(0, turns.length() - 1);
    }

    public boolean overlaps(TurnSet other) {
        return turns.intersects(other.turns);
    }

    /** This set with or without a turn. */
    public TurnSet with(int turn, boolean present) {
        BitSet changed = (BitSet) turns.clone();
        changed.set(turn, present);
        return new TurnSet(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TurnSet set && turns.equals(set.turns);
    }

    @Override
    public int hashCode() {
        return turns.hashCode();
    }

    @Override
    public String toString() {
        StringJoiner ranges = new StringJoiner(",");
        for (int first = turns.nextSetBit(0); first >= 0; first = turns.nextSetBit(turns.nextClearBit(first))) {
            int last = turns.nextClearBit(first) - 1;
            ranges.add(first == last ? Integer.toString(first) : first + "-" + last);
        }
        return ranges.toString();
    }
}
