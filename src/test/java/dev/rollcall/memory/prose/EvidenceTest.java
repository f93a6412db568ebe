package dev.rollcall.memory.prose;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class EvidenceTest {
    private static String sentence(Set<Integer> words) {
        return words.stream().map(word -> "w" + (char) ('k' + word) + "a").collect(Collectors.joining(" "));
    }

    /** The index must miss nothing that comparing one claim with one source finds. */
    @Property(tries = 300)
    void findsEachClaimOfWhichASourceHasThreeFifths(
            @ForAll @Size(min = 1, max = 8) List<@Size(min = 3, max = 12) Set<@IntRange(max = 15) Integer>> claims,
            @ForAll @Size(min = 3, max = 12) Set<@IntRange(max = 15) Integer> source) {
        Evidence.Witness witness = new Evidence(
                        claims.stream().map(EvidenceTest::sentence).toList())
                .in(Document.of("- " + sentence(source)));
        Wording said = Wording.of(sentence(source));
        for (Set<Integer> claim : claims) {
            long shared = claim.stream().filter(source::contains).count();
            Wording claimed = Wording.of(sentence(claim));
            boolean another = claimed.likeness(said) >= Wording.ALIKE
                    && claimed.difference(said).isPresent();
            assertEquals(shared >= 3 && shared * 5 >= claim.size() * 3L && !another, witness.supports(sentence(claim)));
        }
    }
}
