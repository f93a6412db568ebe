package dev.rollcall.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SyntaxTest {
    private static final String LINE = "{\"output\":\"" + "資料 \\\"a\\\"\\n".repeat(20) + "\"}\n";

    @BeforeAll
    static void asInALargeSession() {
        Runs.expect(Long.MAX_VALUE);
    }

    @Test
    void aTextThatRepeatsTheLastIsJudgedAsItIsAlone() {
        byte[] alone = LINE.getBytes(UTF_8);
        for (int at = 0; at < alone.length; at++) {
            for (int change : new int[] {alone[at], 0, '\n', '"', '\\', 'x', 0xff}) {
                byte[] twice = (LINE + LINE).getBytes(UTF_8);
                twice[alone.length + at] = (byte) change;
                Syntax syntax = Syntax.ofLines(twice, twice.length);

                assertEquals(alone.length - 1, syntax.end(0));
                assertEquals(Syntax.ofLines(twice, twice.length).end(alone.length), syntax.end(alone.length));
            }
        }
    }

    @Test
    void aRepeatThatIsCutShortIsInvalid() {
        byte[] twice = (LINE + LINE).getBytes(UTF_8);
        Syntax syntax = Syntax.ofLines(twice, twice.length - 3);

        assertEquals(Syntax.INVALID, syntax.end(syntax.end(0) + 1));
    }
}
