package dev.rollcall.clone;

import static dev.rollcall.harness.Account.assertHas;
import static dev.rollcall.harness.Trees.object;
import static dev.rollcall.harness.Trees.text;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.harness.Copy;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Trees;
import dev.rollcall.harness.WithAccount;
import dev.rollcall.json.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DoctorTest extends WithAccount {
    private List<String> findings(int exitCode, String session) {
        Sandbox.Result result = user.run("doctor", session, "--json");
        assertEquals(exitCode, result.exitCode(), result::toString);
        return Trees.parse(result.out())
                .get("findings")
                .valueStream()
                .map(finding -> text(finding, "kind") + ":" + finding.get("line"))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void eachKindOfDamageIsFoundAtItsLineAndMended(Breakage breakage) throws IOException {
        Path file = new Rollout(1, true).turns(2, 2).count(9000).writeTo(user.codex);
        Copy sound = Copy.read(file);
        assertEquals(List.of(), findings(0, "last"));
        int line = breakage.apply(file);
        byte[] broken = Files.readAllBytes(file);

        assertHas(findings(1, "last").toString(), Reports.name(breakage.flaw) + ":" + line);
        assertHas(
                user.run("doctor").out(),
                file.getFileName() + ":" + line,
                breakage.flaw.effect(),
                "fix: rollcall repair " + Rollout.id(1));
        for (Path mended : List.of(user.copyFile("repair", "last"), user.copyFile("clone", "last", "--force"))) {
            Copy copy = Copy.read(mended);
            assertEquals(List.of(), findings(0, mended.toString()));
            assertEquals(sound.screen(), copy.screen());
            assertEquals(sound.messages("user"), copy.messages("user"));
            assertEquals(sound.messages("assistant"), copy.messages("assistant"));
            assertEquals(4, copy.outputs().size());
            assertEquals(List.of(), copy.faults(sound));
        }
        assertArrayEquals(broken, Files.readAllBytes(file));
    }

    @Test
    void aRepairTrimsOnlyWhatItMust() throws IOException {
        Path file = new Rollout(1, true).turns(2, 12).writeTo(user.codex);
        Breakage.CALL_WITHOUT_OUTPUT.apply(file);
        Copy copy = user.copy("repair", "last");

        assertHas(copy.outputs().get(0), "interrupted");
        assertEquals(Copy.read(file).outputs().subList(1, 24), copy.outputs().subList(1, 24));
        assertEquals(25, copy.items("reasoning").size());
    }

    @Test
    void aMalformedLineStopsACloneUnlessItIsForced() throws IOException {
        Rollout rollout = new Rollout(1, false).turn(1);
        rollout.lines.add(3, "{oops");
        Path file = rollout.writeTo(user.codex);

        assertHas(user.error(1, "clone", "last"), file + ":4", "--force");
        assertEquals(2, user.copy("clone", "last", "--force").screen().size());
    }

    @Test
    void aForkWhoseBaseIsGoneKeepsItsOwnTurns() throws IOException {
        new Rollout(1, true).turn(1).fork(2).turn(1).writeTo(user.codex);

        assertEquals(List.of("missingBase:1"), findings(1, "last"));
        assertEquals(
                List.of("Prompt 2.1", "Answer 2.1"), user.copy("repair", "last").screen());
    }

    @Test
    void aLostHeaderIsMadeAnew() throws IOException {
        Rollout rollout = new Rollout(1, true).turn(1);
        rollout.lines.set(0, rollout.lines.get(0).substring(0, 99));
        rollout.writeTo(user.codex);
        Copy copy = user.copy("repair", Rollout.id(1));

        assertEquals(List.of("Prompt 1.1", "Answer 1.1"), copy.screen());
        assertEquals("paginated", text(copy.header(), "history_mode"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aContextAboveTheWindowIsTrimmedToFit(boolean inOutputs) throws IOException {
        Rollout rollout = new Rollout(1, true);
        String bulk = "some more words in here\n".repeat(1500);
        IntStream.range(0, 30)
                .forEach(i -> rollout.prompt("Prompt " + i)
                        .run("cat big", inOutputs ? bulk : "", 0)
                        .answer(inOutputs ? "Done" : bulk));
        rollout.writeTo(user.codex);
        assertHas(findings(1, "last").toString(), "overWindow");
        JsonNode result = user.json("repair", "last");
        Copy copy = Copy.read(Path.of(text(result, "clonedSessionFilePath")));

        assertEquals(65_000, result.get("tokensAfter").asInt(), 15_000);
        assertEquals(30, copy.messages("user").size());
        assertEquals(60, copy.screen().size());
        assertEquals(List.of(), findings(0, text(result, "clonedThreadId")));
    }

    @Test
    void aCallThatCodexIsStillRunningIsNoDamage() throws IOException {
        Rollout rollout = new Rollout(1, false).prompt("Wait").run("sleep 9", "", 0);
        rollout.lines.removeLast();
        rollout.writeTo(user.codex);
        assertEquals(List.of("callWithoutOutput:7"), findings(1, "last"));

        Files.createFile(
                Files.createDirectory(user.codex.resolve("thread-writer-locks")).resolve(rollout.id + ".lock"));
        assertEquals(List.of(), findings(0, "last"));
    }

    @Test
    void diskUseAndListingAreOnlyNotices() throws IOException {
        String screenshot = "pixels".repeat(9000);
        new Rollout(1, true, "model_provider", "gateway")
                .turn(1)
                .compact(screenshot)
                .turn(1)
                .compact(screenshot)
                .writeTo(user.codex);
        new Rollout(2, true, "source", object("subagent", "review"), "parent_thread_id", Rollout.id(1))
                .turn(0)
                .writeTo(user.codex);

        assertEquals(
                List.of("repeatedSnapshots:1", "subagentFiles:1", "foreignEncryption:1", "hidden:1"),
                findings(0, Rollout.id(1)));
        assertEquals(List.of(), findings(0, text(user.json("repair", Rollout.id(1)), "clonedThreadId")));
    }
}
