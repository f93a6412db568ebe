package dev.rollcall.search;

import static dev.rollcall.harness.Account.assertHas;
import static dev.rollcall.harness.Trees.object;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class SearchTest {
    private Account user;

    @BeforeEach
    void logIn(@TempDir Path home) throws IOException {
        user = new Account(home);
    }

    private List<String> hits(String... words) {
        return user.json(Sandbox.prepend("search", words))
                .valueStream()
                .map(hit -> hit.path("threadId").asString().charAt(12) + ":" + hit.path("turn") + " "
                        + hit.path("kind").asString())
                .toList();
    }

    @Test
    void findsEachKindOnceNewestSessionFirst() throws IOException {
        for (int number = 1; number <= 2; number++) {
            new Rollout(number, number == 2)
                    .turn(1)
                    .prompt("Fix the Ledger")
                    .run("cat ledger.py", "class LEDGER:", 0)
                    .custom("apply_patch", "*** Begin Patch\n*** Add File: a.py\n+import ledger\n*** End Patch", "Done")
                    .answer("The ledger is fixed.")
                    .writeTo(user.codex);
        }
        List<String> kinds = List.of("prompt", "command", "output", "patch", "answer");
        assertEquals(
                Stream.of("2:2 ", "1:2 ")
                        .flatMap(turn -> kinds.stream().map(turn::concat))
                        .toList(),
                hits("ledger"));
        assertEquals(
                List.of("2:2 prompt", "2:2 patch", "1:2 prompt"),
                hits("ledger", "--in", "prompts,patches", "--limit", "3"));
        JsonNode first = user.json("search", "ledger").get(0);
        assertEquals(
                object("threadId", Rollout.id(2), "turn", 2, "kind", "prompt", "snippet", "Fix the Ledger"), first);
        assertHas(
                user.run("search", "class ledger").ok(),
                "01a00000-0002",
                "Prompt 2.1",
                "  turn 2   output   class LEDGER:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            beta alpha          | true
            "alpha beta"        | true
            "beta alpha"        | false
            alpha missing       | false
            print("x")          | true
            "name": "x"         | true
            "unclosed           | true
            C:\\temp            | true
            C:\\\\temp          | false
            beta\\ngamma        | false
            betagamma           | false
            error: red          | true
            "error: red"        | true
            31m                 | false
            caf\u00e9           | true
            al%a                | false
            al_ha               | false
            alpha OR missing    | false
            alp*                | false
            '; DROP TABLE x; -- | false
            --force             | true
            yield_time_ms       | false
            Wall time           | false
            gAAAA               | false
            """)
    void aQueryIsTextAndMatchesWhatWasSeen(String query, boolean found) throws IOException {
        String text =
                "alpha beta\ngamma print(\"x\") {\"name\": \"x\"} \"unclosed C:\\temp \033[31merror\033[0m: red cafe\u0301 --force";
        new Rollout(1, false).prompt(text).run("ls", text, 0).answer("Yes").writeTo(user.codex);
        assertEquals(found ? List.of("1:1 prompt", "1:1 output") : List.of(), hits("--", query));
    }

    @Test
    void readsScriptsAndToolsThatAnswerInJson() throws IOException {
        String printed = object("exit_code", 0, "output", "say \"hi\"\nnow").toString();
        new Rollout(1, false)
                .prompt("Go")
                .custom(
                        "exec",
                        "text(await tools.exec_command({\"cmd\": \"grep \\\"a b\\\" f\"}));",
                        "Script completed\nOutput:\n" + printed)
                .custom(
                        "exec",
                        "for (const f of files) await tools.mystery(f);",
                        "{\"note\":\"\\u30c7\\u30fc\\u30bf\"}")
                .answer("Gone")
                .writeTo(user.codex);
        assertEquals(List.of("1:1 command"), hits("\"grep \"a\""));
        assertEquals(List.of("1:1 output"), hits("\"say \"hi\"\""));
        assertEquals(List.of(), hits("\\nnow"));
        assertEquals(List.of("1:1 command"), hits("mystery"));
        assertEquals(List.of("1:1 output"), hits("データ"));
    }

    @Test
    void findsACommandThatAScriptComputed() throws IOException {
        Rollout session =
                new Rollout(1, true).prompt("Go").run("ls builds", "none", 0).answer("Gone");
        String script = "text(await tools.exec_command({cmd: 'ls ' + folder}));";
        ObjectNode call = object("type", "custom_tool_call", "call_id", "call_1_1", "name", "exec", "input", script);
        session.lines.replaceAll(line -> line.contains("\"exec_command\"")
                ? ((ObjectNode) Trees.parse(line)).set("payload", call).toString()
                : line);
        session.writeTo(user.codex);

        assertEquals(List.of("1:1 command"), hits("\"ls builds\""));
    }

    @Test
    void findsTheReasonGivenForACommandOrAPlan() throws IOException {
        Rollout session = new Rollout(1, false).prompt("Go");
        Map<String, JsonNode> calls = Map.of(
                "exec_command", object("cmd", "git push", "justification", "May I push the hotfix?"),
                "update_plan",
                        object("explanation", "The hotfix comes first", "plan", List.of(object("step", "Push"))));
        calls.forEach((tool, arguments) -> session.item(
                object("type", "function_call", "call_id", tool, "name", tool, "arguments", arguments.toString())));
        session.answer("Gone").writeTo(user.codex);

        assertEquals(List.of("1:1 command", "1:1 command"), hits("hotfix"));
        assertEquals(List.of("1:1 command", "1:1 command"), hits("push"));
    }

    @Test
    void findsWhatOnlyOneCopyOfAnOutputHolds() throws IOException {
        Rollout session =
                new Rollout(1, true).prompt("Go").run("ls", "both MIDDLE", 0).answer("Gone");
        session.lines.replaceAll(
                line -> line.replace("MIDDLE", line.contains("aggregated_output") ? "onscreen" : "formodel"));
        session.writeTo(user.codex);
        for (String word : List.of("both", "onscreen", "formodel")) {
            assertEquals(List.of("1:1 output"), hits(word));
        }
    }

    @Test
    void followsForksAndLeavesOutWhatWasUndone() throws IOException {
        Rollout parent = new Rollout(1, true).turn(1);
        parent.fork(2).turn(0).writeTo(user.codex);
        assertEquals(List.of(), hits("file1_1"));
        parent.turn(0).writeTo(user.codex);
        assertEquals(List.of("2:1 output", "1:1 output"), hits("\"of file1_1\""));
        assertEquals(List.of("1:2 prompt"), hits("\"Prompt 1.2\""));
        new Rollout(3, false)
                .turns(2, 0)
                .event("thread_rolled_back", "num_turns", 1)
                .turn(0)
                .writeTo(user.codex);
        assertEquals(List.of("3:1 prompt", "3:2 prompt"), hits("\"Prompt 3.\""));
    }

    @Test
    void narrowsByFolderAndTimeWithAnyCache() throws IOException {
        String home = user.home.toString();
        new Rollout(1, true, "cwd", home).turn(0).writeTo(user.codex);
        new Rollout(2, true, "cwd", home + "-other").turn(0).writeTo(user.codex);
        new Rollout(3, true, "cwd", home + "/below").turn(0).writeTo(user.codex);
        for (int run = 0; run < 2; run++) {
            assertEquals(List.of("3:1 prompt", "1:1 prompt"), hits("prompt", "--here"));
            assertEquals(List.of("3:1 prompt", "2:1 prompt"), hits("prompt", "--since", "2027-01-01T11:30:00Z"));
            assertEquals(List.of(), hits("prompt", "--since", "7d"));
            assertEquals(3, hits("prompt", "--since", "31d").size());
        }
    }

    @Test
    void saysWhatIsWrong() throws IOException {
        assertHas(user.error(2, "search"), "QUERY");
        assertHas(user.error(2, "search", " "), "Give some text");
        assertHas(user.error(2, "search", "a", "--in", "titles"), "\"titles\"", "prompts, answers");
        assertHas(user.error(2, "search", "a", "--since", "lately"), "--since must be");
        Path file = new Rollout(1, true).turn(0).writeTo(user.codex);
        Files.writeString(file.resolveSibling("rollout-notes.jsonl"), "not a session\n");
        Sandbox.Result result = user.run("search", "prompt");
        assertHas(result.ok(), "Prompt 1.1");
        assertHas(result.err(), "1 session could not be searched", "rollout-notes.jsonl");
    }
}
