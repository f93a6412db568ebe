package dev.rollcall.tui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.googlecode.lanterna.TerminalSize;
import dev.rollcall.bus.Host;
import dev.rollcall.text.Cells;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DisplayTest {
    private final ByteArrayOutputStream sent = new ByteArrayOutputStream();

    private Display display(Map<String, String> variables, boolean ascii) throws IOException {
        ThriftyTerminal terminal = new ThriftyTerminal(sent, () -> new TerminalSize(80, 24));
        terminal.takeScreen();
        return new Display(terminal, Look.of(Host.of(variables, Path.of("/"), Clock.systemUTC()), ascii));
    }

    private Display display() throws IOException {
        return display(Map.of("LANG", "en_US.UTF-8"), false);
    }

    private String show(Display display, Consumer<Canvas> painter) throws IOException {
        sent.reset();
        display.show(painter);
        return sent.toString(UTF_8);
    }

    private static Consumer<Canvas> page(int first) {
        return canvas -> {
            Canvas inside = canvas.box("Lines", true);
            for (int y = 0; y < inside.height(); y++) {
                inside.text(
                        0,
                        y,
                        new UUID(new Random(first + y).nextLong(), first + y)
                                .toString()
                                .repeat(2),
                        Style.PLAIN);
            }
        };
    }

    @Test
    void anUnchangedFrameSendsNothing() throws IOException {
        Display display = display();
        show(display, page(0));
        assertEquals("", show(display, page(0)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void scrollsWithTheScrollRegion(int step) throws IOException {
        Display display = display();
        show(display, page(5));
        String bytes = show(display, page(5 + step));
        assertTrue(bytes.contains("\033[2;23r") && bytes.length() < 200, bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"日本", "😀", "✅", "e\u0301", "𝐀", "नमस्ते", "\ue000"})
    void sendsAnyCharacterWholeAndPlacesWhatFollowsByItsWidth(String text) throws IOException {
        Display display = display();
        String first = show(display, canvas -> canvas.text(0, 0, text + "a", Style.PLAIN));
        assertTrue(first.contains(text + "a"), first);
        String next = show(display, canvas -> canvas.text(0, 0, text + "b", Style.PLAIN));
        assertTrue(next.endsWith("\033[1;" + (Cells.width(text) + 1) + "Hb"), next);
    }

    @Test
    void neverPassesOnWhatATerminalWouldObey() throws IOException {
        String bytes =
                show(display(), canvas -> canvas.text(0, 0, "a\033]0;title\007b\u009bc\u202ed\033[2Je", Style.PLAIN));
        assertTrue(bytes.contains("abcde"), bytes);
    }

    @Test
    void drawsWithoutColourOrGlyphsWhereTheyAreUnwanted() throws IOException {
        String bytes = show(display(Map.of("NO_COLOR", "1"), false), page(0));
        assertTrue(bytes.contains("+=") && bytes.chars().allMatch(c -> c < 0x80), bytes);
        assertFalse(Pattern.compile("\033\\[[0-9;]*3\\dm").matcher(bytes).find(), bytes);
        assertTrue(show(display(), page(0)).contains("\033[36m╔═"));
    }

    @Test
    void asciiAloneKeepsTheColumns() throws IOException {
        String bytes = show(display(Map.of("LANG", "C.UTF-8"), true), canvas -> canvas.text(0, 0, "日█x", Style.PLAIN));
        assertTrue(bytes.matches("(?s).*\\?(\033\\[C| )#x.*"), bytes);
    }
}
