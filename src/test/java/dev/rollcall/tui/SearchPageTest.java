package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchPageTest {
    private Screen screen;

    @BeforeEach
    void open(@TempDir Path home) throws IOException {
        Account user = new Account(home);
        Rollout session = new Rollout(1, true).turn(1).prompt("Why does the quota fail?");
        for (int call = 1; call <= 30; call++) {
            session.run(
                    "cat log" + call, "filler\n".repeat(40) + (call % 10 == 0 ? "QUOTA exceeded in " + call : ""), 0);
        }
        session.answer("It is full.").writeTo(user.codex);
        screen = new Screen(user.host(), 80, 24).press("S");
    }

    @AfterEach
    void close() {
        screen.close();
    }

    @Test
    void hitsFollowEachKeyAndAreHighlighted() {
        screen.shows("Type words").type("quota").shows("1/4", "prompt  Why does the quota fail?", "exceeded in 30");
        int row = screen.lines().indexOf(screen.line("exceeded in 10"));
        int column = screen.lines().get(row).indexOf("QUOTA");
        assertTrue(screen.cell(column, row).isUnderlined());
        assertFalse(screen.cell(column + 6, row).isUnderlined());
        screen.type(" 20").shows("1/1").lacks("in 30");
        screen.type("x").shows("Nothing found.");
    }

    @Test
    void enterOpensTheTranscriptAtThatHitAndEscComesBack() {
        screen.type("quota")
                .press("Down", "Down", "Enter")
                .shows("Turn 2/2", "QUOTA exceeded in 20")
                .lacks("in 10");
        screen.press("Esc").shows("Find: quota", "3/4");
    }

    @Test
    void narrowsToAPlaceOrToThisFolder() {
        screen.type("quota").press("Tab").shows("Search prompts", "1/1");
        screen.press("Shift-Tab").shows("Nothing found.");
    }
}
