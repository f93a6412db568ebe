package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Rollcall;
import dev.rollcall.session.DescribeSession;
import dev.rollcall.session.SessionInfo;
import dev.rollcall.text.Units;
import dev.rollcall.tui.screen.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class CloneDialogTest extends OnDemo {
    private static final String CLONE = "Fix double charge on webhook retry (Clone)";

    private SessionInfo info(String title) {
        try (Rollcall rollcall = Rollcall.open(host)) {
            return rollcall.run(new DescribeSession(session(title).threadId()));
        }
    }

    @Test
    void writesWhatItPreviewsAndUndoesIt() {
        Screen screen = open(140, 40).press("c").shows("> smart", "aggressive", "tool output", "reasoning");
        String smart = screen.line("on resume    ");
        String preset = screen.press("j", "j").shows("--strip-tools=aggressive").line("on resume    ");
        assertNotEquals(smart, preset);

        screen.press("Enter").shows("Wrote 1 clone", "$ rollcall clone");
        assertTrue(preset.contains(" " + Units.tokens(info(CLONE).estimatedTokens(), false) + " "), preset);
        assertEquals(
                List.of("codex resume " + session(CLONE).threadId()),
                screen.press("y").app().copied());

        screen.press("Esc", "u")
                .shows("Undo the last change?", "Fix double charge")
                .press("Enter")
                .shows("Undone")
                .press("j")
                .lacks("retry (Clone)");
    }

    @Test
    void followsTheBudgetOnEveryKeyAndSaysWhyOneWillNotDo() {
        Screen screen = open().press("c", "b")
                .type("6")
                .shows("over", "budget")
                .type("0x")
                .shows("A budget is a number");
        screen.press("Backspace").type("k").shows("--budget 60k").press("Enter");
        long tokens = info(CLONE).estimatedTokens();
        assertTrue(tokens <= 60_000 && tokens > 51_000, tokens + " tokens");
    }

    @Test
    void pinsAndDropsChangeTheEstimateAndReachTheClone() {
        Screen screen = open().press("Enter");
        String plain = screen.line("clone: ");
        assertNotEquals(plain, screen.press("p").shows("[pin]").line("clone: "));
        assertEquals(plain, screen.press("p").lacks("[pin]").line("clone: "));
        screen.press("p", "j", "d", "j", "d")
                .shows("[drop]")
                .press("c")
                .shows("--pin 1 --drop 2-3")
                .press("Enter");
        assertEquals(3, info(CLONE).turns());
    }

    @Test
    void clonesTheMarkedSessionsInOneGo() {
        int before = sessions().size();
        open().press("Space", "Space")
                .shows("2 marked")
                .press("c")
                .shows("Clone 2 sessions")
                .press("Enter")
                .shows("Wrote 2 clones")
                .press("Esc")
                .lacks("marked");
        assertEquals(before + 2, sessions().size());
    }

    @Test
    void offersThisFolderWhenTheSessionsOwnIsGone() throws IOException {
        Files.move(host.resolve("~/src/infra"), host.resolve("~/src/moved"));
        open().press("j", "c")
                .shows("Its folder is gone.", "< ~/src/billing >", "--target-cwd .")
                .press("Enter");
        assertEquals(
                host.workingDir().toString(),
                session("Migrate CI runners to arm64 (Clone)").cwd());
    }

    @Test
    void keysTypedBeforeItOpensAreMeantForIt() {
        Screen screen = open(140, 40);
        screen.app().send(Key.named("c"), Key.named("j"), Key.named("Enter"));
        screen.shows("Wrote 1 clone", "--strip-tools=default");
    }

    @Test
    void readOnlyPreviewsButWritesNothing() {
        int before = sessions().size();
        host = host.asReadOnly();
        open().shows("[read-only]").press("c").shows("on resume").press("Enter").shows("--read-only");
        assertEquals(before, sessions().size());
    }
}
