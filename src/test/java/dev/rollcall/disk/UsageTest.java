package dev.rollcall.disk;

import static dev.rollcall.harness.Account.assertHas;
import static dev.rollcall.harness.Trees.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.Zstd;
import dev.rollcall.Rollcall;
import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class UsageTest {
    private static final int BULK = 400_000;

    private Account user;

    @BeforeEach
    void logIn(@TempDir Path home) throws IOException {
        user = new Account(home);
    }

    static Rollout subagent(int number, int parent) {
        JsonNode spawn = object("thread_spawn", object("parent_thread_id", Rollout.id(parent), "depth", 1));
        return new Rollout(number, true, "source", object("subagent", spawn)).turn(1);
    }

    private Usage measure() {
        try (Rollcall rollcall = Rollcall.open(user.host())) {
            return rollcall.run(new MeasureUsage());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"repeatedSnapshots", "images", "toolOutput", "reasoning", "bookkeeping", "conversation"})
    void putsBytesDownToTheirCause(String cause) throws IOException {
        String bulk = "x".repeat(BULK);
        Rollout session = new Rollout(1, false).turn(1);
        switch (cause) {
            case "repeatedSnapshots" -> session.compact(bulk);
            case "images" -> session.prompt("Look", "data:image/png;base64," + bulk);
            case "toolOutput" ->
                session.prompt("Undone").run("ls", bulk, 0).event("thread_rolled_back", "num_turns", 1);
            case "reasoning" -> session.item(object("type", "reasoning", "encrypted_content", bulk));
            case "bookkeeping" -> session.lines.add("damaged " + bulk);
            default -> session.item(Rollout.message("assistant", bulk));
        }
        long size = Files.size(session.writeTo(user.codex));
        JsonNode causes = user.json("usage").path("causes");
        assertEquals(BULK, causes.path(cause).asDouble(), 5_000);
        assertEquals(size, causes.valueStream().mapToLong(JsonNode::asLong).sum());
    }

    @Test
    void countsEveryByteOnceByProjectAndFamily() throws IOException {
        Rollout parent = new Rollout(1, true, "cwd", "/shop").turns(3, 3);
        long family = Files.size(parent.writeTo(user.codex))
                + Files.size(subagent(2, 1).writeTo(user.codex))
                + Files.size(subagent(3, 2).writeTo(user.codex));
        long rest = Files.size(parent.fork(4).turn(0).writeTo(user.codex))
                + Files.size(subagent(5, 99).writeTo(user.codex));
        Path archive = Files.createDirectories(user.codex.resolve("archived_sessions"));
        byte[] packed = Zstd.compress(new Rollout(6, false).turns(2, 2).text().getBytes(UTF_8));
        rest += Files.size(Files.write(archive.resolve("rollout-" + Rollout.id(6) + ".jsonl.zst"), packed));
        rest += Files.size(Files.writeString(archive.resolve("rollout-broken.jsonl"), "?"));
        Usage usage = measure();
        assertEquals(family + rest, usage.bytes());
        assertEquals(family + rest, usage.causes().total());
        assertEquals(
                family + rest,
                usage.projects().stream().mapToLong(Usage.Project::bytes).sum());
        assertEquals(5, usage.sessions().size());
        assertEquals(family, usage.projects().get(0).bytes());
        assertEquals(2, usage.sessions().get(0).subagents().size());
        assertEquals(usage, measure());
        assertHas(
                user.run("usage").ok(),
                "in 5 sessions",
                "tool output",
                "/shop",
                "[2 subagents] Prompt 1.1",
                "[archived]");
    }

    @Test
    void theSavingIsCloseToThatOfARealCloneAndFollowsGrowth() throws IOException {
        Rollout session = new Rollout(1, true).turn(1);
        session.writeTo(user.codex);
        measure();
        for (int turn = 0; turn < 30; turn++) {
            session.prompt("More")
                    .run("cat log", "a line of the log\n".repeat(900), 0)
                    .answer("Read");
        }
        long size = Files.size(session.writeTo(user.codex));
        long saved = size - Files.size(user.copyFile("clone", session.id));
        assertTrue(saved > size / 2);
        assertEquals((double) saved, (double) measure().cloneSavesBytes(), (double) size / 20);
    }
}
