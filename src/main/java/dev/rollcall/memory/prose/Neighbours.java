package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the pairs of wordings that are alike, in linear time. With terms sorted from rare to common, two sets that
 * overlap enough must share one of their first few, so only those are indexed. Each term leads to a bounded number of
 * earlier wordings, which keeps a file of near-identical bullets from costing the square of its length.
 */
public final class Neighbours {
    private static final int MOST_PER_TERM = 12;

    /** Told of each pair, with {@code earlier < later}. */
    public interface Pairs {
        void accept(int earlier, int later, double likeness);
    }

    private final List<Wording> wordings;
    private final int[][] terms;

    /** For each term, the number of the wording that last had it, plus one. */
    private final int[] lastIn;

    public Neighbours(List<Wording> wordings) {
        this.wordings = wordings;
        Vocabulary vocabulary = new Vocabulary(wordings);
        terms = new int[wordings.size()][];
        Arrays.setAll(terms, i -> vocabulary.rarestFirst(wordings.get(i).terms()));
        lastIn = new int[vocabulary.size()];
    }

    public void each(Pairs pairs) {
        each(false, new BitSet(), pairs);
    }

    /** Visits the pairs among those not skipped: all of them, or only those with the same numbers, paths and code. */
    void each(boolean sameLiterals, BitSet skipped, Pairs pairs) {
        Map<Long, List<Integer>> index = new HashMap<>();
        int[] lastComparedWith = new int[terms.length];
        for (int later = skipped.nextClearBit(0); later < terms.length; later = skipped.nextClearBit(later + 1)) {
            long salt = sameLiterals ? wordings.get(later).literalsHash() * 0x9E3779B97F4A7C15L : 0;
            int[] own = terms[later];
            for (int term : own) {
                lastIn[term] = later + 1;
            }
            int rare = Math.min(own.length, own.length - (int) Math.ceil(Wording.ALIKE * own.length - 1e-9) + 1);
            for (int at = -1; at < rare; at++) {
                // The whole set is a key too, so that a crowd on every term cannot hide an exact repeat.
                long key = salt + (at < 0 ? ~(long) Arrays.hashCode(own) : own[at] * 31L);
                List<Integer> earlier = index.computeIfAbsent(key, absent -> new ArrayList<>(2));
                for (int n = Math.max(0, earlier.size() - MOST_PER_TERM); n < earlier.size(); n++) {
                    // The first is always among them: it is where a long run of repeats is gathered.
                    int other = earlier.get(n == earlier.size() - MOST_PER_TERM ? 0 : n);
                    if (lastComparedWith[other] != later && other != later) {
                        lastComparedWith[other] = later;
                        double likeness = likeness(other, later);
                        if (likeness >= Wording.ALIKE) {
                            pairs.accept(other, later, likeness);
                        }
                    }
                }
                earlier.add(later);
            }
        }
    }

    private double likeness(int earlier, int later) {
        int[] theirs = terms[earlier];
        int both = theirs.length + terms[later].length;
        int mostMissed = theirs.length - (int) (both * Wording.ALIKE / (1 + Wording.ALIKE));
        int missed = 0;
        for (int term : theirs) {
            if (lastIn[term] != later + 1 && ++missed > mostMissed) {
                return 0;
            }
        }
        int shared = theirs.length - missed;
        return shared == 0 ? 0 : (double) shared / (both - shared);
    }
}
