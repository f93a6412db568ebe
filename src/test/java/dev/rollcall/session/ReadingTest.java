package dev.rollcall.session;

import static dev.rollcall.harness.Account.assertHas;
import static dev.rollcall.harness.Trees.object;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.Zstd;
import dev.rollcall.harness.Copy;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Trees;
import dev.rollcall.harness.WithAccount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Every layout of a thread reads as the same turns. */
class ReadingTest extends WithAccount {
    private List<String> prompts(String session) {
        return user.json("turns", session)
                .valueStream()
                .map(turn -> Trees.text(turn, "prompt"))
                .toList();
    }

    @Test
    void linesThatEndInACarriageReturnGiveTheSameSummary() throws IOException {
        Rollout rollout = new Rollout(1, true).turns(3, 1);
        Path file = rollout.writeTo(user.codex);
        JsonNode clean = user.json("list");

        Files.writeString(file, rollout.text().replace('\n', '\r'));
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        assertEquals(clean, user.json("list"));
    }

    @Test
    void aCountInQuotesIsStillCodexsCount() throws IOException {
        Rollout rollout = new Rollout(1, false).turn(0).count(43_210);
        Files.writeString(rollout.writeTo(user.codex), rollout.text().replace(":43210", ":\"43210\""));

        assertEquals(
                43_210, user.json("info", rollout.id).path("estimatedTokens").asInt());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTurnIsShownAsMarkdown(boolean paginated) throws IOException {
        Rollout rollout = new Rollout(1, paginated)
                .turn(0)
                .prompt("Fix \u001b[31mit")
                .run("make", "no rule\n", 2)
                .custom("apply_patch", "*** Begin Patch\n*** Update File: a.c\n@@\n-old\n+new\n*** End Patch", "Done.")
                .answer("Fixed.");
        rollout.writeTo(user.codex);
        assertEquals("""
                ## Turn 2

                ### User

                Fix it

                #### exec_command `call_1_2` (failed)

                ```console
                $ make
                no rule
                ```

                Exit code 2.

                #### apply_patch `call_1_3`

                ```diff
                --- a.c
                +++ a.c
                @@
                -old
                +new
                ```

                ```
                Done.
                ```

                ### Codex

                Fixed.

                """, user.run("show", "last", "--turn", "2").ok().replace("> Thinking\n\n", ""));
        assertHas(user.error(2, "show", "last", "--turn", "3"), "has 2 turns");
        assertEquals(2, user.json("show", "last").size());
    }

    @Test
    void aForkHasItsBaseUpToTheCutEvenIfThatIsCompressedAndArchived() throws IOException {
        Rollout parent = new Rollout(1, true).turns(2, 1);
        Rollout child = parent.fork(2).turn(1);
        Rollout grandchild = child.fork(3).turn(0);
        Path plain = parent.turn(1).writeTo(user.codex);
        child.turn(0).writeTo(user.codex);
        grandchild.writeTo(user.codex);
        Files.write(
                Files.createDirectory(user.codex.resolve("archived_sessions")).resolve(plain.getFileName() + ".zst"),
                Zstd.compress(Files.readAllBytes(plain)));
        Files.delete(plain);

        assertEquals(List.of("Prompt 1.1", "Prompt 1.2", "Prompt 2.1", "Prompt 3.1"), prompts(grandchild.id));
        assertEquals(List.of("Prompt 1.1", "Prompt 1.2", "Prompt 1.3"), prompts(parent.id));
        assertEquals("Prompt 1.1", Trees.text(user.json("list").get(0), "firstUserMessage"));
        assertTrue(user.json("list").get(2).get("archived").asBoolean());
    }

    @Test
    void aRevertedThreadIsListedOnceAndReadFromItsNewestFile() throws IOException {
        Rollout first = new Rollout(1, true).turn(0);
        Rollout reverted = first.fork(2).turn(0);
        Path old = first.turn(0).writeTo(user.codex);
        Files.writeString(
                old.resolveSibling("rollout-2027-01-01T09-00-00-" + first.id + "_" + reverted.id + ".jsonl"),
                reverted.text().replace(reverted.id, first.id));

        assertEquals(1, user.json("list").size());
        assertEquals(List.of("Prompt 1.1", "Prompt 2.1"), prompts(first.id));
    }

    @Test
    void anUndoMarkerRemovesTurnsAndTheirCompactionAndCount() throws IOException {
        new Rollout(1, false)
                .turn(1)
                .count(7000)
                .turn(1)
                .compact("Prompt 1.1")
                .turn(0)
                .count(9000)
                .event("thread_rolled_back", "num_turns", 2)
                .writeTo(user.codex);

        assertEquals(List.of("Prompt 1.1"), prompts("last"));
        assertEquals(7000, user.json("info", "last").get("estimatedTokens").asInt());
    }

    @Test
    void aBareFileGetsItsFolderAndTurnsFromItsMessages() throws IOException {
        Files.writeString(new Rollout(1, false).writeTo(user.codex), bare());

        assertEquals(List.of("One", "Two"), prompts(Rollout.id(1)));
        assertEquals("/srv/shop", Trees.text(user.json("list").get(0), "cwd"));
        assertEquals("bare", Trees.text(user.json("list", "--hidden").get(0), "hiddenReason"));

        Copy copy = user.copy("clone", Rollout.id(1));
        assertEquals(List.of("One", "Yes", "Two"), copy.screen());
        assertEquals(
                List.of("/srv/shop", "openai", "cli"),
                Stream.of("cwd", "model_provider", "source")
                        .map(key -> Trees.text(copy.header(), key))
                        .toList());
    }

    private static String bare() {
        return Stream.of(
                        object("id", Rollout.id(1), "timestamp", "2025-09-01T10:00:00.000Z"),
                        object("record_type", "state"),
                        Rollout.message(
                                "user", "<environment_context>\n  <cwd>/srv/shop</cwd>\n</environment_context>"),
                        Rollout.message("user", "One"),
                        Rollout.message("assistant", "Yes"),
                        Rollout.message("user", "Two"))
                .map(record -> record + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void aPromptThatLooksInjectedIsStillAPrompt() throws IOException {
        new Rollout(1, true).prompt("<my_task>Count</my_task>").answer("Three").writeTo(user.codex);

        assertEquals(
                List.of("<my_task>Count</my_task>"),
                user.copy("clone", "last", "--portable").messages("user"));
    }

    @Test
    void tokensAreCodexsLastCountAndAnEstimateOfWhatFollows() throws IOException {
        Rollout rollout = new Rollout(1, true).turn(3).count(12_345);
        rollout.writeTo(user.codex);
        JsonNode counted = user.json("info", "last");
        rollout.turn(1).writeTo(user.codex);
        JsonNode grown = user.json("info", "last");

        assertEquals(12_345, counted.get("estimatedTokens").asInt());
        assertTrue(counted.get("tokensRecorded").asBoolean());
        assertEquals(12_345 + 500, grown.get("estimatedTokens").asInt(), 300);
        assertFalse(grown.get("tokensRecorded").asBoolean());
        assertEquals(4, grown.get("functionCalls").asInt());
    }

    @Test
    void aCompactionThatCodexIgnoresIsIgnored() throws IOException {
        Rollout rollout = new Rollout(1, true).turn(0).compact().turn(0);
        Files.writeString(rollout.writeTo(user.codex), rollout.text().replace("[{}]", "[{},{}]"));

        assertEquals(
                List.of("Answer 1.1", "Answer 1.2"), user.copy("clone", "last").messages("assistant"));
    }
}
