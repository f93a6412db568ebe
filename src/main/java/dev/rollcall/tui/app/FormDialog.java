package dev.rollcall.tui.app;

import dev.rollcall.tui.part.Form;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;

/** A dialog that starts with a form, which has the first use of each key. */
public abstract class FormDialog implements Dialog {
    protected final Form form = new Form();

    @Override
    public int height(int width) {
        return form.height();
    }

    @Override
    public void draw(Canvas canvas) {
        form.draw(canvas, true);
    }

    @Override
    public boolean input(Key key) {
        return form.input(key);
    }

    @Override
    public boolean typing() {
        return form.typing();
    }
}
