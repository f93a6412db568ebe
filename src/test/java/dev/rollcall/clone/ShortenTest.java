package dev.rollcall.clone;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.json.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortenTest {
    @ParameterizedTest
    @ValueSource(strings = {"a", "\n", "漢", "🎉"})
    void aTextIsCutByCharactersWhateverTheirSize(String character) {
        Json cut = Shorten.strings(Json.of(character.repeat(500)), 120);

        assertEquals(character.repeat(120) + "...", cut.text());
        assertEquals(cut.text(), Shorten.strings(cut, 120).text());
        assertEquals(
                character.repeat(120),
                Shorten.strings(Json.of(character.repeat(120)), 120).text());
    }
}
