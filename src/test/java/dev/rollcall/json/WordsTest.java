package dev.rollcall.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Other tests reach {@link Words} only once their process has read enough. */
class WordsTest {
    private static final List<String> RARE = List.of("\\", "\"", "\\n", "\\\"", "\\\\", "n", "\n", "\t", "é", "\u007f");

    @Property(seed = "3", tries = 50_000)
    void stopsWhereAPlainLoopStops(@ForAll long seed) {
        byte[] bytes = bytes(new Random(seed));

        assertEquals(Runs.plainBytes(bytes, 0, bytes.length), Words.plain(bytes, 0, bytes.length));
    }

    @Test
    void judgesEveryByteAsAPlainLoopDoes() {
        for (int pair = 0; pair < 1 << 16; pair++) {
            byte[] bytes = "sixteen letters.".getBytes(UTF_8);
            bytes[3] = (byte) (pair >> 8);
            bytes[4] = (byte) pair;

            assertEquals(Runs.plainBytes(bytes, 0, bytes.length), Words.plain(bytes, 0, bytes.length));
        }
    }

    @Property(seed = "4", tries = 50_000)
    void passesOverNothingButTextAndWholeEscapes(@ForAll long seed) {
        byte[] bytes = bytes(new Random(seed));

        int stop = Words.lines(bytes, 0, bytes.length);

        assertTrue(text(bytes, 0, stop).matches("([ -\\x7f&&[^\\\\\"]]|\\\\[n\"])*"), text(bytes, 0, stop));
        assertEquals(stop, Runs.plainBytes(bytes, stop, bytes.length));
    }

    @Property(seed = "5", tries = 5000)
    void stopsWithinAWordOfTheNearestNewline(@ForAll long seed) {
        byte[] bytes = bytes(new Random(seed));

        int forward = Words.toNewline(bytes, 0, bytes.length);
        int back = Words.backToNewline(bytes, 0, bytes.length);

        assertFalse((text(bytes, 0, forward) + text(bytes, back, bytes.length)).contains("\n"));
        assertTrue(
                forward + 8 > bytes.length || text(bytes, forward, forward + 8).contains("\n"));
        assertTrue(back < 8 || text(bytes, back - 8, back).contains("\n"));
    }

    private static byte[] bytes(Random random) {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(50); left > 0; left--) {
            text.append(random.nextInt(6) == 0 ? RARE.get(random.nextInt(RARE.size())) : "a");
        }
        return text.toString().getBytes(UTF_8);
    }

    private static String text(byte[] bytes, int from, int to) {
        return new String(Arrays.copyOfRange(bytes, from, to), UTF_8);
    }
}
