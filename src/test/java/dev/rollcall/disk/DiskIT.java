package dev.rollcall.disk;

import static dev.rollcall.harness.Account.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.codex.CodexConfig;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.harness.AppServer;
import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Reply;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Searching, archiving and deleting sessions that the real Codex wrote, with its own picker as the judge. */
class DiskIT {
    @AutoClose
    private RealCodex codex;

    private Sandbox user;
    private String first;
    private String second;

    @BeforeEach
    void work(@TempDir Path root) throws IOException, InterruptedException {
        codex = new RealCodex(root);
        user = codex.sandbox();
        try (AppServer server = codex.appServer()) {
            first = server.startThread();
            server.turn(first, "Count the walruses", Reply.run("echo nar''whal"), Reply.say("There are none."));
            second = server.startThread("historyMode", "legacy");
            server.turn(second, "Count the seals", Reply.run("echo bel''uga"), Reply.say("There are two."));
        }
    }

    private List<String> found(String word) throws IOException, InterruptedException {
        return user.rollcall("search", word, "--json")
                .json()
                .valueStream()
                .map(hit ->
                        hit.path("threadId").asString() + " " + hit.path("kind").asString())
                .toList();
    }

    @Test
    void anArchivedSessionLeavesThePickerIsStillFoundAndResumesWhenItIsBack() throws IOException, InterruptedException {
        user.rollcall("archive", first, second).ok();
        assertEquals(List.of(), codex.picker());
        assertEquals(List.of(first + " output"), found("narwhal"));
        assertEquals(List.of(second + " output"), found("beluga"));
        user.rollcall("unarchive", first).ok();
        assertEquals(List.of(first), codex.picker());
        user.rollcall("undo", "--yes").ok();
        assertEquals(List.of(), codex.picker());
        user.rollcall("reveal", second).ok();
        assertEquals(List.of(second), codex.picker());
        user.rollcall("undo", "--yes").ok();
        assertEquals(List.of(), codex.picker());
        user.rollcall("unarchive", first, second).ok();
        assertEquals(List.of("Count the walruses"), codex.resume(first).screen().prompts());
    }

    @Test
    void aDeletedSessionLeavesTheDiskTheDatabaseAndTheCache() throws IOException, InterruptedException {
        assertEquals(List.of(first + " prompt"), found("walruses"));
        assertHas(
                user.run(user.process(Sandbox.ROLLCALL, "delete", first), "delete\n")
                        .ok(),
                "cannot be undone",
                "Deleted 1 session");
        assertEquals(
                "",
                user.run("grep", "-rl", "walruses", "../.cache", "../.codex/sessions")
                        .out());
        assertEquals(List.of(second), codex.picker());
        user.rollcall("archive", second).ok();
        user.rollcall("delete", second, "--yes").ok();
        assertEquals("0", user.rollcall("usage", "--json").json().path("bytes").asString());
        assertEquals(Map.of(), StateDatabase.threads(CodexConfig.read(codex.home(), Map.of())));
    }

    @Test
    void aLiveSessionAndTheBaseOfAForkAreRefused() throws IOException, InterruptedException {
        String fork;
        try (AppServer server = codex.appServer()) {
            server.resume(first);
            for (String verb : List.of("delete", "archive")) {
                assertRefused(user.rollcall(verb, first, "--yes"), "is live");
            }
            fork = server.fork(first);
            server.turn(fork, "And again", Reply.say("Still none."));
        }
        assertRefused(user.rollcall("delete", first, "--yes"), "its fork " + fork);
        assertEquals(2, codex.resume(fork).screen().prompts().size());
        user.rollcall("delete", first, fork, "--yes").ok();
        assertEquals(List.of(second), codex.picker());
    }

    @Test
    void aSessionIsNotLiveOnceItsCodexHasEndedAndLeftTheLockBehind() throws IOException, InterruptedException {
        try (AppServer server = codex.appServer()) {
            server.resume(first);
            assertHas(user.rollcall("list").ok(), "[live] Count the walruses");
            server.kill();
        }
        assertTrue(Files.exists(codex.home().resolve("thread-writer-locks/" + first + ".lock")));
        assertFalse(user.rollcall("list").ok().contains("[live]"));
        user.rollcall("archive", first).ok();
        assertEquals(List.of(second), codex.picker());
    }

    @Test
    void subagentsGoTooEvenIfCodexHasNoRowForThem() throws IOException, InterruptedException {
        codex.picker();
        new Rollout(1, true).turn(0).writeTo(codex.home());
        Path subagent = UsageTest.subagent(2, 1).writeTo(codex.home());
        user.rollcall("archive", Rollout.id(1)).ok();
        assertFalse(Files.exists(subagent));
        user.rollcall("delete", Rollout.id(1), "--yes").ok();
        assertEquals(2, user.rollcall("list", "--json").json().size());
    }

    @Test
    void theAppArchivesAndDeletesTheMarkedSessions() throws Exception {
        try (Tmux app = new Tmux(user, 100, 30, List.of(Sandbox.ROLLCALL))) {
            app.shows("walruses").settled().press("Space", "Space", "a").shows("Archive 2 sessions?");
            app.press("Enter").shows("Archived 2 sessions");
            assertEquals(List.of(), codex.picker());
            app.press("U")
                    .shows("in 2 sessions")
                    .press("Enter", "Space", "Space", "D")
                    .shows("cannot be undone");
            app.enter("delete").shows("Deleted 2 sessions").shows("in 0 sessions");
        }
        assertEquals(0, user.rollcall("list", "--json").json().size());
    }

    private static void assertRefused(Sandbox.Result result, String reason) {
        assertEquals(3, result.exitCode(), result::toString);
        assertHas(result.err(), reason);
    }
}
