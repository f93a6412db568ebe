package dev.rollcall.tui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyDecoderTest {
    private final List<Key> keys = new ArrayList<>();
    private final KeyDecoder decoder = new KeyDecoder(keys::add, 3);

    private void receive(String text) {
        for (byte next : text.getBytes(UTF_8)) {
            decoder.accept(next);
        }
    }

    private List<String> names() {
        return keys.stream().map(Key::name).toList();
    }

    @Test
    void namesTheKeysOfCommonTerminals() {
        receive("\033[A\033OB\033[5~\033[6~\033[H\033[4~\033[Z\033[1;5D\033OP\r\t\177\003 j日😀");
        assertEquals(
                List.of(
                        "Up",
                        "Down",
                        "PgUp",
                        "PgDn",
                        "Home",
                        "End",
                        "Shift-Tab",
                        "Ctrl-Left",
                        "F1",
                        "Enter",
                        "Tab",
                        "Backspace",
                        "Ctrl-C",
                        "Space",
                        "j",
                        "日",
                        "😀"),
                names());
    }

    @Test
    void joinsAnArrowKeyThatArrivesInPieces() {
        for (String piece : List.of("\033", "[", "B")) {
            receive(piece);
            decoder.tick();
            decoder.tick();
        }
        assertEquals(List.of("Down"), names());
    }

    @Test
    void takesALoneEscapeForEsc() {
        receive("\033q\033\033");
        IntStream.range(0, 3).forEach(tick -> decoder.tick());
        assertEquals(List.of("Esc", "q", "Esc", "Esc"), names());
    }

    @Test
    void keepsPastedTextApartFromKeys() {
        receive("\033[200~q\r:delete\033[31m 日本\033[20");
        decoder.tick();
        receive("1~j");
        assertEquals(List.of(Key.paste("q\n:delete 日本"), Key.named("j")), keys);
    }

    @Test
    void ignoresUnknownSequencesWhole() {
        receive("\033[?1;2c\033[[A\033[99;99~k");
        assertEquals(List.of("k"), names());
    }
}
