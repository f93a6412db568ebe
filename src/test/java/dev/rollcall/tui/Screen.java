package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import dev.rollcall.bus.Host;
import dev.rollcall.tui.screen.Key;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The app on Lanterna's virtual terminal: press keys, and expect lines. Each key waits for all that it set off. */
final class Screen implements AutoCloseable {
    private final DefaultVirtualTerminal terminal;
    private final Headless app;

    Screen(Host host, int columns, int rows) {
        terminal = new DefaultVirtualTerminal(new TerminalSize(columns, rows));
        app = new Headless(host, terminal);
    }

    Headless app() {
        return app;
    }

    /** Presses keys by name, such as {@code "j", "Enter", "Ctrl-C"}. */
    Screen press(String... keys) {
        app.press(keys);
        return this;
    }

    Screen type(String text) {
        app.type(text);
        return this;
    }

    Screen paste(String text) {
        app.send(Key.paste(text));
        return this;
    }

    Screen resize(int columns, int rows) {
        terminal.setTerminalSize(new TerminalSize(columns, rows));
        app.pass(Duration.ZERO);
        return this;
    }

    TextCharacter cell(int column, int row) {
        return terminal.getCharacter(column, row);
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        TerminalSize size = terminal.getTerminalSize();
        for (int row = 0; row < size.getRows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0;
                    column < size.getColumns();
                    column += cell(column, row).isDoubleWidth() ? 2 : 1) {
                line.append(cell(column, row).getCharacterString());
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    /** The first line that holds the text. */
    String line(String text) {
        shows(text);
        return lines().stream().filter(line -> line.contains(text)).findFirst().orElseThrow();
    }

    Screen shows(String... texts) {
        for (String text : texts) {
            assertTrue(toString().contains(text), () -> "Expected \"" + text + "\" on\n" + this);
        }
        return this;
    }

    Screen lacks(String... texts) {
        for (String text : texts) {
            assertFalse(toString().contains(text), () -> "Did not expect \"" + text + "\" on\n" + this);
        }
        return this;
    }

    @Override
    public String toString() {
        return String.join("\n", lines());
    }

    @Override
    public void close() {
        app.close();
    }
}
