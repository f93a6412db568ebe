package dev.rollcall.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.AppServer;
import dev.rollcall.harness.Patience;
import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Reply;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.json.Json;
import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real Codex extracts, consolidates and injects here; only its models are a mock. */
class MemoryIT {
    private static final String SUMMARY =
            "v1\n\n## User Profile\n\n## User preferences\n\n## General Tips\n\n## What's in Memory\n";

    @AutoClose
    private RealCodex codex;

    private Path folder;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        codex = new RealCodex(
                root,
                "features.memories = true",
                "memories.max_rollouts_per_startup = 16",
                "memories.max_rollout_age_days = 60");
        folder = Files.createDirectories(codex.home().resolve("memories"));
        Files.writeString(folder.resolve("memory_summary.md"), SUMMARY);
        Files.writeString(folder.resolve("MEMORY.md"), "");
        codex.model()
                .otherwise(request -> Reply.say(
                        request.body().path("text").toString().contains("rollout_summary")
                                ? "{\"raw_memory\":\"A fact.\",\"rollout_summary\":\"# A fact\",\"rollout_slug\":\"fact\"}"
                                : "Done."));
    }

    private String rollcall(String... words) throws Exception {
        return codex.sandbox().rollcall(Sandbox.prepend("--yes", words)).ok();
    }

    private void sql(String database, String statement, Object... arguments) throws IOException {
        try (Sqlite open = Sqlite.readWrite(codex.home().resolve(database))) {
            open.update(statement, arguments);
        }
    }

    private String select(String query) throws IOException {
        return Bakery.select(codex.home().resolve("memories_1.sqlite"), query);
    }

    /** Has Codex run its pipeline now, as if every thread had been idle since that time. Returns those that it remembers. */
    private Set<String> consolidate(long idleSince) throws Exception {
        sql("state_5.sqlite", "UPDATE threads SET updated_at = ?1, updated_at_ms = ?1 * 1000", idleSince);
        sql(
                "memories_1.sqlite",
                "UPDATE jobs SET finished_at = 1, lease_until = 1, retry_at = NULL WHERE job_key = 'global'");
        try (AppServer server = codex.appServer()) {
            String probe = server.startThread();
            server.turn(probe, "Hello.");
            String status = "SELECT status FROM jobs WHERE job_key = 'global' AND worker_id = '" + probe + "'";
            Patience.until(() -> select(status).equals("done"), () -> "Consolidation is " + select(status));
            server.call("thread/delete", "threadId", probe);
        }
        return Set.of(select("SELECT thread_id FROM stage1_outputs WHERE selected_for_phase2")
                .split(",", -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"legacy", "paginated"})
    void removedThreadsStayGoneAndUndoBringsThemBack(String historyMode) throws Exception {
        List<String> ids = new ArrayList<>();
        try (AppServer server = codex.appServer()) {
            for (int n = 0; n < 3; n++) {
                ids.add(server.startThread("historyMode", historyMode));
                server.turn(ids.get(n), "Task " + n);
            }
        }
        long longAgo = Instant.now().minus(Duration.ofDays(20)).getEpochSecond();
        assertEquals(Set.copyOf(ids), consolidate(longAgo));

        rollcall("memory", "forget", ids.get(0));
        rollcall("memory", "trim", ids.get(1));
        assertEquals(Set.of(ids.get(2)), consolidate(longAgo));
        assertEquals(Set.of(ids.get(2)), consolidate(longAgo));
        rollcall("undo");
        rollcall("undo");
        assertEquals(Set.copyOf(ids), consolidate(longAgo));

        rollcall("memory", "forget", ids.get(0));
        rollcall("memory", "trim", ids.get(1));
        rollcall("clone", ids.get(0));
        String control = Json.tryParse(rollcall("clone", ids.get(2), "--json"))
                .get("clonedThreadId")
                .text();
        assertEquals(
                Set.of(ids.get(1), ids.get(2), control),
                consolidate(longAgo + 60),
                "new work is remembered after a trim alone");
    }

    @Test
    void theAuditShowsWhatIsInjectedAndANewRuleIsInIt() throws Exception {
        Files.writeString(
                folder.resolve("memory_summary.md"),
                SUMMARY.replace("Profile\n", "Profile\n" + "很长的简介, long.\n".repeat(700)));
        rollcall("memory", "add-global", "Never bake on Mondays.");
        String predicted = Json.tryParse(rollcall("memory", "audit", "--json"))
                .get("injection")
                .get("text")
                .text();
        try (AppServer server = codex.appServer()) {
            server.turn(server.startThread("ephemeral", true), "Hello.");
        }
        assertTrue(
                predicted.contains("- Never bake on Mondays. [ad-hoc note]") && predicted.contains("tokens truncated"));
        assertTrue(String.join("", codex.model().requests().get(0).messages("developer"))
                .contains("=\n" + predicted + "\n="));
    }

    @Test
    void codexRewritesWithoutMemoryToolsOrASession() throws Exception {
        Files.writeString(
                folder.resolve("MEMORY.md"), "## Facts\n- It has been found that rye needs 20 minutes more.\n");
        codex.model().script(Reply.say("{\"rewrites\":[{\"id\":0,\"text\":\"Rye needs 20 minutes more.\"}]}"));
        rollcall("memory", "compress", "--with-codex");
        assertEquals("## Facts\n- Rye needs 20 minutes more.\n", Files.readString(folder.resolve("MEMORY.md")));
        String request = codex.model().requests().get(0).body().toString();
        assertFalse(request.contains("MEMORY_SUMMARY") || request.contains("\"name\":\"exec_command\""));
        assertFalse(Files.exists(codex.home().resolve("sessions")));
    }
}
