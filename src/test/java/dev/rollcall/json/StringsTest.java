package dev.rollcall.json;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StringsTest {
    @Test
    void joinsWithOneNewlineBetweenTexts() {
        assertEquals("a\nb\nc", lines("a", "", "b\n", "c"));
    }

    @Test
    void aWindowsPathThatEndsInNIsNoNewline() {
        assertEquals("C:\\n\nnext", lines("C:\\n", "next"));
    }

    private static String lines(String... texts) {
        return Strings.lines(Stream.of(texts).map(Json::of).toList()).text();
    }
}
