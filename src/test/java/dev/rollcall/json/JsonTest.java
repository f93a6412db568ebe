package dev.rollcall.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Trees;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The hand-tuned reader agrees with Jackson. */
class JsonTest {
    private static final String SAMPLE =
            "{\"a\": [1, -2.50e+3, true, null, {}], \"b\":\"x\\n\\u00e9\\\"\", \"c\":{\"d\":[]}}";
    private static final String SYNTAX = "{}[]\",:\\ 0.e-tun";
    private static final List<String> PIECES =
            List.of("\\", "\\", "\"", "n", "o", "#", "]", "t", "u00e9", "é", "漢", "\t", "\\n", "\\\"", "\\\\", "abcde");

    @Property(seed = "5", tries = 50_000)
    void findsTheEndOfAStringWhereverItsEscapesFall(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder("\"");
        for (int i = random.nextInt(30); i > 0; i--) {
            text.append(PIECES.get(
                    random.nextInt(3) == 0 ? random.nextInt(PIECES.size()) : random.nextInt(12, PIECES.size())));
        }
        assertAgrees(text.append('"').toString());
    }

    @Property(seed = "1", tries = 3000)
    void acceptsExactlyWhatJacksonAccepts(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int edits) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(SAMPLE);
        for (int i = 0; i < edits; i++) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(2),
                    random.nextBoolean() ? "" : String.valueOf(SYNTAX.charAt(random.nextInt(SYNTAX.length()))));
        }
        assertAgrees(text.toString());
    }

    private static void assertAgrees(String text) {
        boolean valid = true;
        try {
            Trees.parse(text);
        } catch (JacksonException refused) {
            valid = false;
        }
        assertEquals(valid, !Json.tryParse(text).isMissing(), text);
    }

    @Property(seed = "2")
    void anyTextSurvivesAnEdit(@ForAll String text, @ForAll @IntRange(max = 9) int length) {
        Json edited = Json.tryParse(SAMPLE).with("b", text).without("c").with("e", 7);
        JsonNode tree = Trees.parse(edited.toString());

        assertEquals(text, tree.get("b").stringValue());
        assertEquals(List.of("a", "b", "e"), List.copyOf(tree.propertyNames()));
        assertEquals(
                text,
                edited.get("b").head(length) + edited.get("b").skip(length).text());
        assertTrue(edited.toString().contains("[1, -2.50e+3, true, null, {}]"));
    }

    @Test
    void bytesThatAreNotUtf8AreNotJson() {
        for (String hex : List.of("22c08022", "22eda08022", "22f490808022", "22e38122", "22ff22")) {
            assertTrue(Json.tryParse(HexFormat.of().parseHex(hex)).isMissing(), hex);
        }
        assertEquals(
                "🙂",
                Json.tryParse(HexFormat.of().parseHex("efbbbf22f09f998222")).text());
    }
}
