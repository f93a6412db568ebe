package dev.rollcall.tui.app;

import dev.rollcall.bus.Problem;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Scroller;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.List;
import java.util.Optional;

/** Shows what a change will do, and makes it on Enter, or once a word has been typed. */
public final class Confirm implements Dialog {
    public static final Keymap<Confirm> KEYS = Keymap.of("A question", Confirm.class)
            .on("Enter y", "go ahead", "Go ahead; a deletion first needs its word typed", Confirm::accept)
            .on("n", "", "Change nothing", confirm -> confirm.app.close(confirm));

    private final App app;
    private final String title;
    private final String word;
    private final Runnable change;
    private final Scroller preview = new Scroller();
    private final Editor typed = new Editor("");
    private final int width;
    private Runnable declined = () -> {};

    /** Makes the dialog. With an empty word, Enter is enough. */
    public Confirm(App app, String title, List<Styled> lines, String word, Runnable change) {
        this.app = app;
        this.title = title;
        this.word = word;
        this.change = change;
        this.width = Pager.widthFor(title, lines);
        preview.set(lines);
    }

    /** Says what to do if the dialog is closed without going ahead. */
    public Confirm otherwise(Runnable action) {
        declined = action;
        return this;
    }

    @Override
    public void closed() {
        declined.run();
    }

    private void accept() {
        if (!typed.text().strip().equalsIgnoreCase(word)) {
            throw Problem.usage("Type \"" + word + "\" first, or press Esc to change nothing.");
        }
        declined = () -> {};
        app.close(this);
        change.run();
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String status() {
        return preview.status();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height(int columns) {
        return preview.rows(columns, 200) + 2;
    }

    @Override
    public void draw(Canvas canvas) {
        preview.draw(canvas.rows(0, canvas.height() - 2));
        Canvas last = canvas.below(canvas.height() - 1);
        if (typing()) {
            int x = last.text(0, 0, "Type \"" + word + "\" to go on: ", Style.WARN);
            typed.draw(last.area(x, 0, last.width(), 1), true);
        } else {
            last.text(0, 0, "Enter goes ahead. Esc changes nothing.", Style.STRONG);
        }
    }

    @Override
    public boolean typing() {
        return !word.isEmpty();
    }

    @Override
    public boolean input(Key key) {
        return typing() && typed.input(key);
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(preview);
    }
}
