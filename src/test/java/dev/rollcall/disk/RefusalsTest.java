package dev.rollcall.disk;

import static dev.rollcall.harness.Account.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Rollcall;
import dev.rollcall.bus.Host;
import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With a stand-in for Codex that only records being started. {@link DiskIT} has the real one. */
class RefusalsTest {
    private Account user;
    private Path started;
    private Path file;
    private Rollout session;

    @BeforeEach
    void logIn(@TempDir Path home) throws IOException {
        user = new Account(home);
        started = home.resolve("started");
        Path codex = Files.createDirectories(home.resolve("bin")).resolve("codex");
        Files.writeString(codex, "#!/bin/sh\n: >\"$HOME/started\"\n").toFile().setExecutable(true);
        user.variables.remove(Host.DEMO);
        user.variables.put("PATH", codex.getParent().toString());
        session = new Rollout(1, true).turns(2, 1);
        file = session.writeTo(user.codex);
    }

    private void assertRefused(String reason, String... words) {
        assertHas(user.error(3, words), reason);
        assertFalse(Files.exists(started));
        assertTrue(Files.exists(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"delete", "archive"})
    void aLiveSubagentStopsItAll(String verb) throws IOException {
        UsageTest.subagent(2, 1).writeTo(user.codex);
        new Rollout(3, true).turn(0).writeTo(user.codex);
        Files.createFile(Files.createDirectories(user.codex.resolve("thread-writer-locks"))
                .resolve(Rollout.id(2) + ".lock"));
        assertRefused("is live", "--yes", verb, Rollout.id(3), session.id);
    }

    @Test
    void theBaseOfAForkStaysUnlessTheForkGoesToo() throws IOException {
        session.fork(2).turn(0).writeTo(user.codex);
        assertRefused("its fork " + Rollout.id(2) + " depends on it", "delete", session.id, "--yes");
        assertHas(user.run("delete", session.id, Rollout.id(2), "--dry-run").ok(), "This deletes 2 sessions");
    }

    @Test
    void aCopyOfAFileDoesNotStandForTheOriginal() throws IOException {
        Path copy = Files.copy(file, user.home.resolve(file.getFileName()));
        assertRefused("not one of the sessions", "delete", copy.toString(), "--yes");
    }

    @Test
    void aHomeWhoseDatabaseIsOfAnotherIsLeftAlone() throws IOException {
        Path original = Files.copy(file, user.home.resolve("original.jsonl"));
        try (Sqlite state = Sqlite.readWrite(Files.createFile(user.codex.resolve("state_5.sqlite")))) {
            state.update("CREATE TABLE threads (id, rollout_path)");
            state.update("INSERT INTO threads VALUES (?, ?)", session.id, original.toString());
        }
        assertRefused("in another home", "delete", session.id, "--yes");
    }

    @Test
    void nothingGoesUnaskedOrReadOnlyOrWithoutCodex() {
        assertRefused("Nobody answered", "delete", session.id);
        assertRefused("--read-only", "delete", session.id, "--yes", "--read-only");
        user.variables.put(Host.DEMO, "1");
        assertRefused("Codex itself must", "delete", session.id, "--yes");
        assertRefused("Codex itself must", "archive", session.id);
    }

    @Test
    void aCodexThatFailsLosesNothing() {
        assertHas(user.error(1, "delete", session.id, "--yes"), "Codex ended");
        assertTrue(Files.exists(file));
    }

    @Test
    void thePreviewNamesSubagentsMemoryAndMaskedClones() throws IOException {
        for (int turn = 0; turn < 30; turn++) {
            session.prompt("More")
                    .run("cat log", "a line of the log\n".repeat(900), 0)
                    .answer("Read");
        }
        session.writeTo(user.codex);
        UsageTest.subagent(2, 1).writeTo(user.codex);
        String masked = user.json("clone", session.id).path("clonedThreadId").asString();
        new Rollout(3, false, "forked_from_id", session.id).turn(1).writeTo(user.codex);
        Files.writeString(
                Files.createDirectories(user.codex.resolve("memories/rollout_summaries"))
                        .resolve("a.md"),
                "thread_id: " + session.id + "\n\nIt read the log.\n");
        try (Rollcall rollcall = Rollcall.open(user.host())) {
            Deletion plan = rollcall.run(new PlanDelete(List.of(session.id)));
            assertEquals(List.of(Rollout.id(2)), ids(plan.subagents()));
            assertEquals(List.of(session.id), ids(plan.memories()));
            assertEquals(List.of(masked), ids(plan.clones()));
        }
        assertHas(
                user.run("delete", session.id).out(), "cannot be undone", "subagents:", "memory of", "masked outputs");
    }

    private static List<String> ids(List<Affected> threads) {
        return threads.stream().map(Affected::threadId).toList();
    }
}
