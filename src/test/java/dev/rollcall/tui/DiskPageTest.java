package dev.rollcall.tui;

import static dev.rollcall.harness.Trees.object;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskPageTest {
    private Screen screen;

    @BeforeEach
    void open(@TempDir Path home) throws IOException {
        Account user = new Account(home);
        new Rollout(1, true, "cwd", "/shop")
                .prompt("Big job")
                .run("cat", "log line\n".repeat(50_000), 0)
                .answer("Done")
                .writeTo(user.codex);
        new Rollout(2, true, "cwd", "/shop").turn(0).writeTo(user.codex);
        new Rollout(3, true, "cwd", "/blog").turn(1).writeTo(user.codex);
        new Rollout(4, true, "source", object("subagent", object()), "parent_thread_id", Rollout.id(1))
                .turn(0)
                .writeTo(user.codex);
        screen = new Screen(user.host(), 80, 24).press("U");
    }

    @AfterEach
    void close() {
        screen.close();
    }

    @Test
    void walksDownFromProjectsToSubagentsAndUpAgain() {
        screen.shows("in 3 sessions", "2 /shop", "1 /blog", "tool output", "would save");
        screen.press("Enter")
                .shows("in /shop", "[1 subagent] Big job", "Prompt 2.1")
                .lacks("/blog");
        screen.press("Enter").shows("Prompt 4.1").lacks("Prompt 2.1");
        screen.press("Esc", "Esc").shows("/blog");
        screen.press("p").shows("Big job", "Prompt 2.1", "Prompt 3.1");
    }

    @Test
    void theKeysActOnTheMarkedSessions() {
        screen.press("Space").shows("Only sessions can be marked");
        screen.press("Enter", "Space", "Space", "a").shows("Archive 2 sessions?");
        screen.press("Esc", "D").shows("Codex itself must make this change");
    }
}
