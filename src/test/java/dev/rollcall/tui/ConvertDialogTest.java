package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bus.Host;
import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertDialogTest {
    private Account user;

    @BeforeEach
    void logIn(@TempDir Path home) throws IOException {
        user = new Account(home.toRealPath());
        user.variables.remove(Host.DEMO);
        user.variables.put("PATH", user.home.toString());
    }

    @Test
    void previewsEachChangeThenConvertsAndResumes() throws IOException {
        Rollout rollout = new Rollout(1, true, "cwd", user.home.toString()).turns(100, 2);
        rollout.writeTo(user.codex);
        try (Screen screen = new Screen(user.host(), 80, 24)) {
            screen.press("v").shows("100 turns, 100 answers", "200 file reads", "the whole history");
            screen.press("Right", "Right", "Right").shows("~20k tokens: a summary up to turn", "--budget 20k");
            assertFalse(Files.exists(user.home.resolve(".claude")));

            screen.press("Enter").shows("Converted: Prompt 1.1", "~20k tokens", "claude --resume " + rollout.id);
            screen.press("r").shows("Claude Code is not on PATH");
            Path claude = Files.createFile(user.home.resolve("claude"));
            assertTrue(claude.toFile().setExecutable(true));
            screen.press("r");

            assertEquals(
                    List.of(claude.toString(), "--resume", rollout.id),
                    screen.app().programs().get(0).command());
        }
    }

    @Test
    void offersTheCurrentFolderIfTheSessionsIsGone() throws IOException {
        new Rollout(1, true, "cwd", "/gone/for/good").turn(1).writeTo(user.codex);
        try (Screen screen = new Screen(user.host(), 140, 40)) {
            screen.press("v").shows("the current one is offered", "--project ").lacks("(does not exist)");
            screen.press("Enter").shows("Converted: ").lacks("cd ");
        }
    }
}
