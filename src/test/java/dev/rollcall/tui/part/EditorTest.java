package dev.rollcall.tui.part;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.tui.screen.Key;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditorTest {
    private static String after(Editor editor, String... keys) {
        for (String key : keys) {
            editor.input(Key.named(key));
        }
        return editor.text();
    }

    @Test
    void editsAsAShellDoes() {
        assertEquals("last info ", after(new Editor("info last"), "Ctrl-W", "Ctrl-A", "Ctrl-Y", "Space"));
        assertEquals("a", after(new Editor("a😀"), "Backspace"));
        assertEquals(
                "",
                after(
                        new Editor(""),
                        "Backspace",
                        "Delete",
                        "Ctrl-D",
                        "Ctrl-U",
                        "Ctrl-K",
                        "Ctrl-T",
                        "Ctrl-R",
                        "Ctrl-P",
                        "Ctrl-Y"));
        assertEquals("", after(new Editor("one two"), "Ctrl-U"));
    }

    @Test
    void recallsHistoryAndComesBackToWhatWasTyped() {
        Editor editor = new Editor("cl");
        editor.recall(List.of("clone last", "list"));
        assertEquals("list", after(editor, "Up"));
        assertEquals("cl", after(editor, "Down"));
        assertEquals("clone last", after(editor, "Ctrl-R"));
    }

    @Test
    void onlyAMultilineEditorKeepsNewlines() {
        assertEquals("a b", new Editor("a\nb").text());
        assertEquals("ax\nb\n", after(new Editor("a\nb", true), "Enter", "Up", "Up", "End", "x"));
    }
}
