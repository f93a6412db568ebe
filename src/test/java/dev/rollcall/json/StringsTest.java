package dev.rollcall.json;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StringsTest {
    @Test
    void joinsWithOneNewlineBetweenTexts() {
        assertEquals("a\nb\nc", lines("a", "", "b\n", "c"));
    }

    @Test
    void aWindowsPathThatEndsInNIsNoNewline() {
        assertEquals("C:\\n\nnext", lines("C:\\n", "next"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "a\n", "\n\n", "C:\\new\n資料\n\"n", "\u0001n\\\n"})
    void countsLinesAsTheJdkDoes(String text) {
        assertEquals(text.lines().count(), Strings.countLines(Json.of(text)));
    }

    private static String lines(String... texts) {
        return Strings.lines(Stream.of(texts).map(Json::of).toList()).text();
    }
}
