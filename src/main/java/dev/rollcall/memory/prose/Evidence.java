package dev.rollcall.memory.prose;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Finds which texts say what some statements claim, for those that name no source. The claims are few and the texts can
 * be all of memory, so the claims are indexed, and each text is read once and not kept.
 */
final class Evidence {
    private static final double SUPPORTED = 0.6;
    private static final int FEWEST_TERMS = 3;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Wording> claims = new ArrayList<>();
    private final Vocabulary vocabulary;
    private final int[][] claimsByTerm;

    /** How many of its indexed terms a text must have, if it is to support a claim. */
    private final int[] needed;

    Evidence(Collection<String> texts) {
        for (String text : texts) {
            if (numbers.putIfAbsent(text, claims.size()) == null) {
                claims.add(Wording.of(text));
            }
        }
        vocabulary = new Vocabulary(claims);
        needed = new int[claims.size()];
        claimsByTerm = new int[vocabulary.size()][0];
        for (int claim = 0; claim < claims.size(); claim++) {
            // The commonest terms lead to nearly every claim, so they are taken for granted.
            int[] terms = vocabulary.rarestFirst(claims.get(claim).terms());
            int enough = (int) Math.ceil(SUPPORTED * terms.length - 1e-9);
            int granted = enough / 2;
            needed[claim] = enough - granted;
            for (int i = 0; i < terms.length - granted; i++) {
                int[] earlier = claimsByTerm[terms[i]];
                claimsByTerm[terms[i]] = Arrays.copyOf(earlier, earlier.length + 1);
                claimsByTerm[terms[i]][earlier.length] = claim;
            }
        }
    }

    /** What these texts make of the claims. They are read at the first question, if there is one. */
    Witness in(List<Supplier<Document>> texts) {
        return new Witness(texts);
    }

    Witness in(Document text) {
        return new Witness(List.of(() -> text));
    }

    final class Witness {
        private List<Supplier<Document>> unread;
        private final double[] support = new double[claims.size()];
        private final BitSet restated = new BitSet();

        private Witness(List<Supplier<Document>> texts) {
            this.unread = texts;
        }

        /** How close the texts come to the claim's words, or 0 if they do not say it. */
        double support(String claim) {
            return support[heard(claim)];
        }

        boolean supports(String claim) {
            return support(claim) > 0;
        }

        /** Whether a text has this very rule, with nothing of note left out. */
        boolean restates(String claim) {
            return restated.get(heard(claim));
        }

        private int heard(String claim) {
            List<Supplier<Document>> texts = unread;
            unread = List.of();
            Parallel.each(texts.size(), index -> read(texts.get(index).get()));
            return requireNonNull(numbers.get(claim));
        }

        private void read(Document text) {
            int[] shared = new int[claims.size()];
            for (Item item : text.outline().items()) {
                compare(Wording.of(item.text()), shared);
            }
            for (Section section : text.outline().sections()) {
                for (Line line : section.prose()) {
                    compare(Wording.of(line.text()), shared);
                }
            }
        }

        /** Counts the terms that each claim shares with the source, and weighs a claim when it has enough. */
        private void compare(Wording source, int[] shared) {
            Arrays.fill(shared, 0);
            Terms terms = source.terms();
            for (int i = 0; i < terms.size(); i++) {
                int term = vocabulary.numberOf(terms.get(i));
                if (term >= 0) {
                    for (int claim : claimsByTerm[term]) {
                        if (++shared[claim] == needed[claim]
                                && claims.get(claim).coveredBy(source) >= SUPPORTED) {
                            weigh(claim, source);
                        }
                    }
                }
            }
        }

        private synchronized void weigh(int number, Wording source) {
            Wording claim = claims.get(number);
            double likeness = claim.likeness(source);
            if (likeness >= Wording.ALIKE) {
                if (claim.difference(source).isPresent()) {
                    return;
                }
                if (claim.yieldsTo(source)) {
                    restated.set(number);
                }
            }
            if (claim.shared(source) >= FEWEST_TERMS || likeness == 1) {
                double closeness = claim.coveredBy(source) + likeness + (claim.isVerbatim(source) ? 1 : 0);
                support[number] = Math.max(support[number], closeness);
            }
        }
    }
}
