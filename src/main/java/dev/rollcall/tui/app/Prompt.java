package dev.rollcall.tui.app;

import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.function.Consumer;
import java.util.function.Function;

/** A line of text that the user types in the status line. */
public final class Prompt {
    private final App app;
    private final String sign;
    private final Editor editor;
    private final String usualHint;
    private final Consumer<String> entered;
    private Consumer<String> edited = text -> {};
    private Function<Editor, String> completer = _ -> "";
    private String hint = "";

    /** Makes a prompt, to be given to {@link App#prompt(Prompt)}. */
    public Prompt(App app, String sign, Editor editor, String hint, Consumer<String> entered) {
        this.app = app;
        this.sign = sign;
        this.editor = editor;
        this.usualHint = hint;
        this.entered = entered;
    }

    /** Opens a filter that applies as it is typed, and that Esc clears. */
    public static void filter(App app, String current, Consumer<String> apply) {
        app.prompt(
                new Prompt(app, "/", new Editor(current), "Enter keeps it, Esc clears it.", text -> {}).edited(apply));
    }

    /** Reports the text after each edit, and empty text on Esc. */
    public Prompt edited(Consumer<String> listener) {
        edited = listener;
        return this;
    }

    /** Lets Tab edit the text; the completer returns the choices to show. */
    public Prompt completedBy(Function<Editor, String> choices) {
        completer = choices;
        return this;
    }

    boolean input(Key key) {
        String before = editor.text();
        hint = "";
        if (key.is("Esc") || key.is("Ctrl-C") || (key.is("Backspace") && before.isEmpty())) {
            app.prompt(null);
            edited.accept("");
        } else if (key.is("Enter")) {
            app.prompt(null);
            entered.accept(before);
        } else if (key.is("Tab")) {
            hint = completer.apply(editor);
        } else if (!editor.input(key)) {
            return false;
        } else if (!editor.text().equals(before)) {
            edited.accept(editor.text());
        }
        return true;
    }

    Styled hint() {
        return hint.isEmpty() ? Styled.of(usualHint, Style.FAINT) : Styled.of(hint);
    }

    void draw(Canvas line) {
        int x = line.text(0, 0, sign, Style.HEADING);
        editor.draw(line.area(x, 0, line.width(), 1), true);
    }
}
