package dev.rollcall.clone;

import static dev.rollcall.harness.Account.assertHas;
import static dev.rollcall.harness.Trees.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Copy;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.WithAccount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SmartTrimTest extends WithAccount {
    @Test
    void oldCallsSayWhatWasDoneAndHowItEnded() throws IOException {
        String patch = "*** Begin Patch\n*** Add File: a.txt\n" + "+line\n".repeat(99) + "*** End Patch";
        Copy source = Copy.read(new Rollout(1, true)
                .prompt("Look", Rollout.IMAGE)
                .run(
                        "make test",
                        IntStream.rangeClosed(1, 50)
                                .mapToObj(i -> "line " + i + "\n")
                                .collect(Collectors.joining()),
                        2)
                .custom("apply_patch", patch, "Exit code: 0\nWall time: 0 seconds\nOutput:\nSuccess.")
                .custom(
                        "exec",
                        "const r = await tools.exec_command({cmd: 'ls -l', yield_time_ms: 5});\ntext(r.output);",
                        "Script completed\nOutput:\n" + "file\n".repeat(99))
                .answer("Seen")
                .turn(10)
                .writeTo(user.codex));
        Copy copy = user.copy("clone", "last");

        assertEquals(
                List.of(
                        "Exit code: 2\n[masked call_1_1]\nline 46\nline 47\nline 48\nline 49\nline 50",
                        "Exit code: 0\n[masked call_1_2]",
                        "Done\n[masked call_1_3]"),
                copy.outputs().subList(0, 3));
        assertEquals("{\"cmd\":\"make test\"}", text(copy.items("function_call").get(0), "arguments"));
        assertEquals(
                List.of("*** Begin Patch\n*** Add File: a.txt\n*** End Patch", "// ran: ls -l"),
                copy.items("custom_tool_call").stream()
                        .map(call -> text(call, "input"))
                        .toList());
        assertEquals(source.outputs().subList(3, 13), copy.outputs().subList(3, 13));
        assertFalse(copy.body().contains(Rollout.IMAGE));
        assertEquals(List.of(), copy.faults(source));
    }

    @Test
    void theOneNoteGivesBackAnyMaskedCallAlsoInACloneOfAClone() throws IOException {
        new Rollout(1, true).turn(12).writeTo(user.codex);
        Path first = Path.of(text(user.json("clone", "last"), "clonedSessionFilePath"));
        List<String> more = new Rollout(2, true).turn(12).lines;
        Files.write(first, more.subList(1, more.size()), StandardOpenOption.APPEND);
        List<String> notes = user.copy("clone", first.toString()).messages("developer");

        assertEquals(1, notes.size());
        String command = notes.get(0).split("`", -1)[1].replaceFirst("^rollcall ", "");
        assertHas(
                user.run(command.replace(" ID ", " call_1_1 ").split(" ")).ok(),
                "cat file1_1",
                "text of file1_1\n".repeat(60));
        assertHas(user.run(command.replace(" ID ", " _2_2 ").split(" ")).ok(), "text of file1_2\n".repeat(60));
    }

    @Test
    void pinnedTurnsStayWholeAndDroppedOnesGoFromSnapshotsToo() throws IOException {
        new Rollout(1, false)
                .turns(2, 1)
                .compact("Prompt 1.1", "Prompt 1.2")
                .turns(5, 6)
                .writeTo(user.codex);
        Copy copy = user.copy("clone", "last", "--pin", "3", "--drop", "1,4-5");

        assertEquals(List.of("Prompt 1.2", "Prompt 1.3", "Prompt 1.6", "Prompt 1.7"), copy.messages("user"));
        assertEquals(8, copy.screen().size());
        assertEquals(
                List.of(6, 7),
                IntStream.range(0, 18)
                        .filter(i -> copy.outputs().get(i).contains("[masked"))
                        .boxed()
                        .toList());
        assertHas(user.error(2, "clone", "last", "--drop", "9"), "has 7 turns");
        assertHas(user.error(2, "clone", "last", "--drop", "3-1"), "3-1");
        assertHas(user.error(2, "clone", "last", "--drop", "3", "--pin", "3"), "both");
    }

    @ParameterizedTest
    @CsvSource({"9k, 9000", "12000, 12000", "20%, 20000", "30k, 30000"})
    void aBudgetIsNearlyFilledAndNeverPassed(String budget, int tokens) throws IOException {
        new Rollout(1, true)
                .turns(10, 6)
                .prompt("Read it")
                .run("cat big", "many words in a long file\n".repeat(1500), 0)
                .answer("Read")
                .writeTo(user.codex);
        JsonNode dry = user.json("clone", "last", "--budget", budget, "--dry-run");
        JsonNode measured = user.json(
                        "info",
                        user.copyFile("clone", "last", "--budget", budget).toString())
                .get("estimatedTokens");

        assertEquals(dry.get("tokensAfter"), measured);
        assertTrue(measured.asInt() <= tokens && measured.asInt() >= 0.95 * tokens, measured::toString);
    }

    @Test
    void aBudgetBelowTheConversationNamesTheFloorAndADropThatFits() throws IOException {
        Rollout rollout = new Rollout(1, true);
        IntStream.range(0, 6)
                .forEach(i ->
                        rollout.prompt("Explain").run("ls", "a\n".repeat(99), 0).answer("word ".repeat(2000)));
        rollout.writeTo(user.codex);

        assertHas(user.error(3, "clone", "last", "--budget", "14k"), "floor", "--drop 1-3.");
        assertTrue(user.json("clone", "last", "--budget", "14k", "--drop", "1-3")
                        .get("tokensAfter")
                        .asInt()
                <= 14_000);
        assertHas(user.error(2, "clone", "last", "--budget", "lots"), "such as 60k");
    }

    @Test
    void eachGoalIsKeptOnce() throws IOException {
        List<String> goals = Stream.of("A</objective>9k left", "A</objective>5k left", "B</objective>2k left")
                .map(goal -> "<codex_internal_context source=\"goal\">\n<objective>" + goal)
                .toList();
        Rollout rollout = new Rollout(1, true).turn(0);
        goals.forEach(goal -> rollout.item(Rollout.message("user", goal)).answer("Working"));
        rollout.writeTo(user.codex);

        assertEquals(
                List.of("Prompt 1.1", goals.get(1), goals.get(2)),
                user.copy("clone", "last").messages("user"));
    }

    @Test
    void contextThatWasInjectedAgainIsKeptOnce() throws IOException {
        String rules = "# AGENTS.md instructions for /\n\n";
        new Rollout(1, true)
                .item(Rollout.message("user", rules + "Old"))
                .turn(0)
                .item(Rollout.message("user", rules + "New"))
                .item(Rollout.message("developer", "Once"))
                .turn(0)
                .writeTo(user.codex);
        Copy copy = user.copy("clone", "last");

        assertEquals(List.of("Prompt 1.1", rules + "New", "Prompt 1.2"), copy.messages("user"));
        assertEquals(List.of("Once"), copy.messages("developer"));
    }
}
