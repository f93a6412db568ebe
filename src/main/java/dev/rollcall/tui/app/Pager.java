package dev.rollcall.tui.app;

import dev.rollcall.text.Cells;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Scroller;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Styled;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A dialog of text to read. */
public final class Pager implements Dialog {
    public static final Keymap<Pager> KEYS = Keymap.of("Text to read", Pager.class)
            .on("Enter q", "close", "Close it", pager -> pager.app.close(pager))
            .on("/", "find", "Find text", pager -> Prompt.filter(pager.app, "", pager.text::search))
            .on("n", "", "Next match", pager -> pager.text.next(1))
            .on("N", "", "Previous match", pager -> pager.text.next(-1))
            .on("y", "copy", "Copy the text", Pager::copy);

    private static final int MOST_COLUMNS = 160;

    private final App app;
    private final String title;
    private final List<Styled> lines;
    private final Scroller text = new Scroller();
    private final int width;

    public Pager(App app, String title, List<Styled> lines) {
        this.app = app;
        this.title = title;
        this.lines = lines;
        this.width = widthFor(title, lines);
        text.set(lines);
    }

    /** The width of a dialog that shows these lines unwrapped, within reason. */
    static int widthFor(String title, List<Styled> lines) {
        int widest = Math.max(56, Cells.width(title) + 2);
        for (Styled line : lines.subList(0, Math.min(lines.size(), 200))) {
            widest = Math.max(widest, line.width());
        }
        return Math.min(MOST_COLUMNS, widest + 4);
    }

    private void copy() {
        app.close(this);
        app.copy(lines.stream().map(Styled::text).collect(Collectors.joining("\n")));
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String status() {
        return text.status();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height(int columns) {
        return text.rows(columns, 200);
    }

    @Override
    public void draw(Canvas canvas) {
        text.draw(canvas);
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(text);
    }
}
