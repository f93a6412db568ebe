package dev.rollcall.tui.part;

import static java.util.Objects.requireNonNull;

import dev.rollcall.text.Cells;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Style;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jline.reader.LineReader;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.impl.DumbTerminal;

/** Text being typed. JLine edits it, with its kill ring and history, and the app draws it. */
public final class Editor {
    private static final Map<String, String> WIDGETS = Map.ofEntries(
            Map.entry("Left", LineReader.BACKWARD_CHAR),
            Map.entry("Ctrl-B", LineReader.BACKWARD_CHAR),
            Map.entry("Right", LineReader.FORWARD_CHAR),
            Map.entry("Ctrl-F", LineReader.FORWARD_CHAR),
            Map.entry("Ctrl-Left", LineReader.BACKWARD_WORD),
            Map.entry("Ctrl-Right", LineReader.FORWARD_WORD),
            Map.entry("Home", LineReader.BEGINNING_OF_LINE),
            Map.entry("Ctrl-A", LineReader.BEGINNING_OF_LINE),
            Map.entry("End", LineReader.END_OF_LINE),
            Map.entry("Ctrl-E", LineReader.END_OF_LINE),
            Map.entry("Backspace", LineReader.BACKWARD_DELETE_CHAR),
            Map.entry("Delete", LineReader.DELETE_CHAR),
            Map.entry("Ctrl-D", LineReader.DELETE_CHAR),
            Map.entry("Ctrl-W", LineReader.BACKWARD_KILL_WORD),
            Map.entry("Ctrl-U", LineReader.BACKWARD_KILL_LINE),
            Map.entry("Ctrl-K", LineReader.KILL_LINE),
            Map.entry("Ctrl-Y", LineReader.YANK),
            Map.entry("Ctrl-T", LineReader.TRANSPOSE_CHARS),
            Map.entry("Ctrl-P", LineReader.UP_HISTORY),
            Map.entry("Ctrl-N", LineReader.DOWN_HISTORY),
            Map.entry("Ctrl-R", LineReader.HISTORY_SEARCH_BACKWARD));

    private final Engine engine;
    private final boolean multiline;

    /** A line reader that never reads: keys are handed to its widgets one at a time. */
    private static final class Engine extends LineReaderImpl {
        Engine() throws IOException {
            super(new DumbTerminal(InputStream.nullInputStream(), OutputStream.nullOutputStream()));
            history.attach(this);
        }

        void apply(String name) {
            count = 1; // The repeat count, which widgets use up.
            requireNonNull(builtinWidgets.get(name)).apply();
            if (!name.contains("kill")) {
                killRing.resetLastKill();
            }
        }
    }

    public Editor(String text) {
        this(text, false);
    }

    /** Makes an editor; in a multiline one, Enter starts a new line. */
    public Editor(String text, boolean multiline) {
        try {
            this.engine = new Engine();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        this.multiline = multiline;
        type(text);
    }

    public String text() {
        return engine.getBuffer().toString();
    }

    public String beforeCursor() {
        return engine.getBuffer().upToCursor();
    }

    public void type(String text) {
        String clean = Cells.clean(text).replace('\t', ' ');
        engine.getBuffer().write(multiline ? clean : clean.replace('\n', ' '));
    }

    /** Lets Up, Down and Ctrl-R recall these lines, oldest first. */
    public void recall(List<String> history) {
        history.forEach(engine.getHistory()::add);
        engine.getHistory().moveToEnd();
    }

    /** Applies a key, and says whether it was an editing key. */
    public boolean input(Key key) {
        if (key.is("Up") || key.is("Down")) {
            if (engine.getHistory().isEmpty()) {
                return key.is("Up")
                        ? engine.getBuffer().up()
                        : engine.getBuffer().down();
            }
            return input(Key.named(key.is("Up") ? "Ctrl-P" : "Ctrl-N"));
        }
        String widget = WIDGETS.get(key.name());
        String typed = multiline && key.is("Enter") ? "\n" : key.text();
        if (widget != null) {
            engine.apply(widget);
        }
        type(typed);
        return widget != null || !typed.isEmpty();
    }

    public int lineCount() {
        return text().split("\n", -1).length;
    }

    /** Draws the text. A focused editor shows the cursor, and scrolls to keep it in view. */
    public void draw(Canvas canvas, boolean focused) {
        List<String> lines = List.of(text().split("\n", -1));
        List<String> before = List.of((focused ? beforeCursor() : "").split("\n", -1));
        int row = before.size() - 1;
        int top = Math.max(0, row - canvas.height() + 1);
        String left = before.get(row);
        int hidden = Math.max(0, left.length() - 2 * canvas.width());
        while (hidden < left.length() && Cells.width(left.substring(hidden)) >= canvas.width()) {
            hidden = left.offsetByCodePoints(hidden, 1);
        }
        for (int y = top; y < lines.size(); y++) {
            canvas.text(0, y - top, lines.get(y).substring(y == row ? hidden : 0), Style.PLAIN);
        }
        if (focused) {
            canvas.cursor(Cells.width(left.substring(hidden)), row - top);
        }
    }
}
