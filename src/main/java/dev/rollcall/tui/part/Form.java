package dev.rollcall.tui.part;

import dev.rollcall.text.Cells;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Style;
import java.util.ArrayList;
import java.util.List;

/** Labelled fields, one under another. Tab, Up and Down move among them. */
public final class Form {
    private static final int MOST_LINES = 6;

    private final List<Field> fields = new ArrayList<>();
    private int focus;

    sealed interface Input {}

    private record Typed(Editor editor, String hint) implements Input {}

    private record Field(String label, Input input) {
        int height() {
            return input instanceof Typed typed ? Math.min(MOST_LINES, typed.editor.lineCount()) : 1;
        }
    }

    /** One of a few values, changed with Left, Right or Space. */
    public static final class Choice implements Input {
        private final List<String> values;
        private int index;

        private Choice(List<String> values) {
            this.values = values;
        }

        public int index() {
            return index;
        }

        public String value() {
            return values.get(index);
        }
    }

    /** Adds one line of text; the hint shows while it is empty. */
    public Editor text(String label, String value, String hint) {
        return typed(label, new Editor(value), hint);
    }

    /** Adds text in which Enter starts a new line. */
    public Editor lines(String label, String value, String hint) {
        return typed(label, new Editor(value, true), hint);
    }

    private Editor typed(String label, Editor editor, String hint) {
        fields.add(new Field(label, new Typed(editor, hint)));
        return editor;
    }

    /** Adds a choice that starts on the first value. */
    public Choice choice(String label, List<String> values) {
        Choice choice = new Choice(values);
        fields.add(new Field(label, choice));
        return choice;
    }

    /** Whether the focused field takes letters as text. */
    public boolean typing() {
        return fields.get(focus).input instanceof Typed;
    }

    /** Whether the key moves past the first or last field, for a form that shares the focus with something else. */
    public boolean isLeftBy(Key key) {
        return key.is("Tab") ? focus == fields.size() - 1 : key.is("Shift-Tab") && focus == 0;
    }

    public void focusFirst() {
        focus = 0;
    }

    /** Applies a key, and says whether the form had a use for it. */
    public boolean input(Key key) {
        Input input = fields.get(focus).input;
        if (input instanceof Typed typed && typed.editor.input(key)) {
            return true;
        }
        if (input instanceof Choice choice && (key.is("Left") || key.is("Right") || key.is("Space"))) {
            choice.index = Math.floorMod(choice.index + (key.is("Left") ? -1 : 1), choice.values.size());
            return true;
        }
        int step = key.is("Tab") || key.is("Down") ? 1 : key.is("Shift-Tab") || key.is("Up") ? -1 : 0;
        focus = Math.floorMod(focus + step, fields.size());
        return step != 0;
    }

    public int height() {
        return topOf(fields.size());
    }

    private int topOf(int index) {
        return fields.subList(0, index).stream().mapToInt(Field::height).sum();
    }

    /** Draws the form, scrolled to its focused field; an inactive one shows no focus. */
    public void draw(Canvas canvas, boolean active) {
        int labels = fields.stream()
                        .mapToInt(field -> Cells.width(field.label))
                        .max()
                        .orElse(0)
                + 3;
        int first = 0;
        while (first < focus && topOf(focus + 1) - topOf(first) > canvas.height()) {
            first++;
        }
        for (int i = first; i < fields.size(); i++) {
            Field field = fields.get(i);
            boolean focused = active && i == focus;
            int y = topOf(i) - topOf(first);
            canvas.text(0, y, (focused ? ">" : " ") + field.label + " ", focused ? Style.SELECTED : Style.PLAIN);
            Canvas value = canvas.area(labels, y, canvas.width(), field.height());
            switch (field.input) {
                case Choice choice ->
                    value.text(0, 0, "< " + Cells.cut(choice.value(), value.width() - 4) + " >", Style.PLAIN);
                case Typed typed -> {
                    value.text(0, 0, typed.editor.text().isEmpty() ? typed.hint : "", Style.FAINT);
                    typed.editor.draw(value, focused);
                }
            }
        }
    }
}
