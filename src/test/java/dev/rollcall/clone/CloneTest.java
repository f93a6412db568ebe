package dev.rollcall.clone;

import static dev.rollcall.harness.Account.assertHas;
import static dev.rollcall.harness.Trees.object;
import static dev.rollcall.harness.Trees.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Event;
import dev.rollcall.bus.Problem;
import dev.rollcall.harness.Copy;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.WithAccount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CloneTest extends WithAccount {
    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "default, 24, 4, 10",
        "default, 5, 0, 2",
        "aggressive, 24, 14, 7",
        "heavy, 24, 14, 8",
        "extreme, 24, 24, 0"
    })
    void aPresetCountsTheTurnsThatCallATool(String preset, int turns, int removed, int shortened) throws IOException {
        new Rollout(1, true).turns(turns, 1).turns(3, 0).writeTo(user.codex);
        JsonNode result = user.json("clone", "--strip-tools", preset, "last");
        Copy copy = Copy.read(Path.of(text(result, "clonedSessionFilePath")));

        assertEquals(removed, result.at("/statistics/functionCallsRemoved").asInt());
        assertEquals(shortened, result.at("/statistics/functionCallsTruncated").asInt());
        assertEquals(turns - removed, copy.outputs().size());
        assertEquals(
                shortened,
                copy.outputs().stream().filter(output -> output.length() == 123).count());
        assertEquals(List.of(), copy.items("reasoning"));
        assertEquals(turns + 3, copy.messages("assistant").size());
    }

    @Test
    void aProvidersReadableSummaryDoesNotBecomeAnAnswer() throws IOException {
        new Rollout(1, true)
                .turn(1)
                .event("task_started", "turn_id", "compaction")
                .item(Rollout.message("assistant", "So far, so good."))
                .compact("Prompt 1.1")
                .event("task_complete", "turn_id", "compaction")
                .writeTo(user.codex);
        Path clone = Path.of(text(user.json("clone", "last"), "clonedSessionFilePath"));

        assertEquals(
                1,
                Files.readAllLines(clone).stream()
                        .filter(line -> line.contains("AgentMessage"))
                        .count());
    }

    @Test
    void reasoningFlagsAloneLeaveCallsAsTheyAre() throws IOException {
        Copy source = Copy.read(new Rollout(1, true).turn(15).writeTo(user.codex));
        Copy summaries = user.copy("clone", "last", "--strip-reasoning=summary-only");

        assertEquals(
                source.outputs(),
                user.copy("clone", "--strip-reasoning", "last").outputs());
        assertEquals(
                source.items(),
                user.copy("clone", "last", "--strip-reasoning", "none").items());
        assertEquals(16, summaries.items("reasoning").size());
        assertFalse(summaries.body().contains("gAAAA"));
        assertEquals(List.of(), summaries.faults(source));
    }

    @Test
    void beforeTheLastCompactionOnlyTheConversationIsCopied() throws IOException {
        new Rollout(1, true)
                .turn(2)
                .compact("First snapshot")
                .turn(2)
                .compact("Prompt 1.1", "Prompt 1.2")
                .turn(1)
                .count(99_000)
                .writeTo(user.codex);
        Copy copy = user.copy("clone", "last", "--strip-tools");

        assertEquals(
                List.of("Prompt 1.1", "Answer 1.1", "Prompt 1.2", "Answer 1.2", "Prompt 1.3", "Answer 1.3"),
                copy.screen());
        assertEquals(List.of("Prompt 1.1", "Prompt 1.2", "Prompt 1.3"), copy.messages("user"));
        assertEquals(
                List.of("file3_1"),
                Stream.of("First snapshot", "file1_1", "file2_1", "file3_1", "token_count")
                        .filter(copy.body()::contains)
                        .toList());
    }

    @Test
    void unknownRecordsAndFieldsSurvive() throws IOException {
        Rollout rollout = new Rollout(1, false, "future", 1)
                .turn(0)
                .record("future_record", object("thread_id", Rollout.id(1)))
                .event("future_event")
                .item(object("type", "future_item"));
        Files.writeString(
                rollout.writeTo(user.codex),
                rollout.text().replace("\"role\":\"assistant\"", "\"role\":\"assistant\",\"score\":1.50,\"gap\":null"));
        Path file = user.copyFile("clone", "last");

        assertHas(
                Files.readString(file),
                "\"future\":1",
                "\"score\":1.50,\"gap\":null",
                "future_event",
                "future_item",
                "\"future_record\",\"payload\":{\"thread_id\":\""
                        + text(Copy.read(file).header(), "id"));
    }

    @Test
    void withoutCodexACloneIsNamedAndCanBeUndoneUntilItIsUsed() throws IOException {
        new Rollout(1, true).turn(1).writeTo(user.codex);
        assertHas(user.run("clone", Rollout.id(1)).ok(), "Prompt 1.1 (Clone)", "codex resume ");
        JsonNode second = user.json("clone", "Prompt 1.1 (Clone)");
        assertEquals("Prompt 1.1 (Clone 2)", text(second, "cloneThreadName"));
        assertHas(Files.readString(user.codex.resolve("session_index.jsonl")), text(second, "clonedThreadId"));

        assertHas(user.error(3, "undo"), "Prompt 1.1 (Clone 2)", "--yes");
        user.run("undo", "--yes").ok();
        assertFalse(Files.exists(Path.of(text(second, "clonedSessionFilePath"))));

        Path first = Path.of(text(user.json("info", "Prompt 1.1 (Clone)"), "path"));
        Files.writeString(first, new Rollout(2, true).prompt("More").lines.get(1) + "\n", StandardOpenOption.APPEND);
        assertHas(user.error(3, "undo", "--yes"), "has been used");
        user.run("undo", "--skip", "--yes").ok();
        assertTrue(Files.exists(first));
        assertHas(user.error(1, "undo", "--yes"), "nothing to undo");
    }

    @Test
    void withoutCodexToAskACloneThatHasALockFileStays() throws IOException {
        new Rollout(1, true).turn(1).writeTo(user.codex);
        JsonNode clone = user.json("clone", Rollout.id(1));
        Path locks = Files.createDirectory(user.codex.resolve("thread-writer-locks"));
        Files.createFile(locks.resolve(".coordination.lock"));
        Files.createFile(locks.resolve(text(clone, "clonedThreadId") + ".lock"));

        assertHas(user.error(3, "undo", "--yes"), "so it stays");
        assertTrue(Files.exists(Path.of(text(clone, "clonedSessionFilePath"))));
    }

    @Test
    void aSubagentBecomesAnOrdinarySessionWithItsTaskAsThePrompt() throws IOException {
        new Rollout(
                        1,
                        true,
                        "source",
                        object("subagent", "spawn"),
                        "parent_thread_id",
                        Rollout.id(9),
                        "session_id",
                        Rollout.id(9))
                .event("task_started", "turn_id", "turn-1-0")
                .item(object(
                        "type",
                        "agent_message",
                        "content",
                        List.of(object("type", "input_text", "text", "Sender: /root\nPayload:\nCheck stock"))))
                .answer("Checked")
                .writeTo(user.codex);
        Copy copy = user.copy("clone", Rollout.id(1));

        assertEquals(List.of("Check stock", "Checked"), copy.screen());
        assertEquals("cli", text(copy.header(), "source"));
        assertEquals(copy.header().get("id"), copy.header().get("session_id"));
        assertFalse(copy.header().has("parent_thread_id"));
    }

    @Test
    void folderAndProviderChangeEverywhere() throws IOException {
        new Rollout(1, true, "cwd", "/old")
                .turn(1)
                .event(
                        "thread_settings_applied",
                        "thread_id",
                        Rollout.id(1),
                        "thread_settings",
                        object(
                                "cwd",
                                "/old",
                                "model_provider_id",
                                "openai",
                                "runtime_workspace_roots",
                                List.of("/old")))
                .writeTo(user.codex);
        Path moved =
                user.copyFile("clone", "last", "--target-cwd", ".", "--provider", "gateway", "--strip-reasoning=none");

        assertEquals(
                List.of(),
                Stream.of("/old", "openai", "\"git\"", "gAAAA")
                        .filter(Files.readString(moved)::contains)
                        .toList());
        assertEquals(root.toString(), text(user.json("info", moved.toString()), "cwd"));
        assertHas(user.error(1, "clone", "last", "--target-cwd", "gone"), "does not exist");
    }

    @Test
    void aPortableCopyRebuildsAnEncryptedSummaryWithinHalfTheWindow() throws IOException {
        new Rollout(1, true).turns(30, 10).compact("Prompt 1.30").turn(1).writeTo(user.codex);
        Path file = user.copyFile("repair", "last", "--portable");
        Copy copy = Copy.read(file);

        assertEquals(31, copy.messages("user").size());
        assertEquals(31, copy.messages("assistant").size());
        assertFalse(Files.readString(file).contains("encrypted_content"));
        assertTrue(copy.items().stream().noneMatch(item -> item.has("id")));
        assertEquals(
                45_000,
                user.json("info", file.toString()).get("estimatedTokens").asInt(),
                5000);
    }

    @Test
    void aRefusedCancelledOrDryCloneWritesNothing() throws IOException {
        Path source = new Rollout(1, true).turn(1).writeTo(user.codex);
        List<Path> before = files();

        assertHas(user.error(3, "clone", "last", "-o", source.toString()), "never overwrites");
        assertHas(user.error(3, "clone", "last", "--read-only"), "--read-only");
        assertHas(user.error(2, "clone", "last", "--strip-tools=lean"), "no preset", "aggressive");
        assertHas(user.error(1, "clone", "last", "nothing"), "No session matches");
        assertTrue(user.json("clone", "last", "--dry-run", "--read-only")
                .get("dryRun")
                .asBoolean());
        try (Bus bus = new Bus()) {
            Problem problem = assertThrows(
                    Problem.class,
                    () -> bus.run(user.host(), new CloneSession("last", Trim.SMART), event -> {
                        if (event instanceof Event.Progress) {
                            bus.cancelAll();
                        }
                    }));
            assertEquals(Problem.Kind.CANCELLED, problem.kind());
        }
        assertEquals(before, files());
    }

    @Test
    void aCloneNeverSeemsLargerThanCodexCountedItsSource() throws IOException {
        new Rollout(1, true).turn(3).count(5000).writeTo(user.codex);
        JsonNode result = user.json("clone", "last");

        assertEquals(4800, result.get("tokensAfter").asInt(), 199);
        assertEquals(
                result.get("tokensAfter"),
                user.json("info", text(result, "clonedThreadId")).get("estimatedTokens"));
    }

    @Test
    void aPreservedTokenCountIsCorrected() throws IOException {
        new Rollout(1, true).turn(3).count(99_000).writeTo(user.codex);
        Files.writeString(root.resolve("rollcall.json"), "{\"eventPreserveList\":[\"token_count\"]}");
        JsonNode result = user.json("clone", "last");
        JsonNode info = user.json("info", text(result, "clonedThreadId"));

        assertTrue(info.get("tokensRecorded").asBoolean());
        assertEquals(result.get("tokensAfter"), info.get("estimatedTokens"));
    }
}
