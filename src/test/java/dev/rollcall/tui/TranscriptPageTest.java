package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.googlecode.lanterna.TextColor;
import org.junit.jupiter.api.Test;

class TranscriptPageTest extends OnDemo {
    @Test
    void showsPromptsCommandsDiffsAndAnswers() {
        Screen screen = open(140, 40)
                .press("Enter")
                .shows("CALLS")
                .press("j", "Enter")
                .shows("Turn 2/5", "Make the handler idempotent");
        screen.press("G")
                .shows(
                        "[exit 1]",
                        "1 failed, 47 passed",
                        "patch src/webhook.py",
                        "[exit 0]",
                        "The event id is now inserted first");
        int added = screen.lines().indexOf(screen.line("+    with store.transaction"));
        assertEquals(TextColor.ANSI.GREEN, screen.cell(8, added).getForegroundColor());
        assertEquals(TextColor.ANSI.RED, screen.cell(8, added - 1).getForegroundColor());
    }

    @Test
    void foldsOutputAndMovesAmongTurns() {
        Screen screen = open().press("Enter", "Enter")
                .shows("more lines")
                .press("Enter")
                .lacks("more lines")
                .press("Enter")
                .shows("more lines");
        screen.press("[")
                .shows("This is the first turn.")
                .press("]", "G", "Space")
                .shows("Turn 3/5")
                .press("Esc")
                .shows("3/5");
    }

    @Test
    void findsTextInFoldedOutputAndInOtherTurns() {
        Screen screen = open().press("Enter", "Enter")
                .type("/.......f")
                .shows("Turn 1/5", "......F")
                .press("Enter", "n")
                .shows("Turn 2/5", "......F");
        screen.press("N").shows("Turn 1/5").type("/38 CUSTOMERS").press("Enter").shows("Turn 4/5", "41 charges");
        screen.type("/zebra").press("Enter").shows("No turn holds \"zebra\"", "Turn 4/5");
    }

    @Test
    void selectsOnlyCallsThatHaveSomethingToUnfold() {
        Screen screen = open(140, 40).press("Enter", "Enter", "G");
        screen.press("K");
        assertTrue(screen.line("> $ pytest").contains("[exit 1]"), screen::toString);
    }
}
