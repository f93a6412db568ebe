package dev.rollcall.convert;

import static dev.rollcall.harness.Trees.object;
import static dev.rollcall.harness.Trees.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The real Codex records a session, and the real Claude Code resumes its conversion. */
class ConvertIT {
    private static final String PATCH = """
            *** Begin Patch
            *** Update File: cart.py
            @@
            -TAX = 0.2
            +TAX = 0.25
            *** Add File: 日本.md
            +# 税
            *** End Patch""";

    private static final String MCP_SERVER = """
            while read -r line; do
              id=$(printf %s "$line" | sed -n 's/^{"jsonrpc":"2.0","id":\\([0-9]*\\).*/\\1/p')
              case $line in
                *'"initialize"'*) reply='"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"docs","version":"1"}' ;;
                *'"tools/list"'*) reply='"tools":[{"name":"search","inputSchema":{"type":"object"}}]' ;;
                *'"tools/call"'*) reply='"content":[{"type":"text","text":"Tax is on page 7."}]' ;;
                *) reply= ;;
              esac
              [ -z "$id" ] || printf '{"jsonrpc":"2.0","id":%s,"result":{%s}}\\n' "$id" "$reply"
            done""";

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({"paginated, ''", "legacy, ''", "paginated, model = \"gpt-5.5\""})
    void theModelReceivesEveryPromptAnswerAndCall(String format, String setting) throws Exception {
        try (var codex = new RealCodex(root, setting);
                var claude = new RealClaude(codex.sandbox())) {
            Path cart = Files.writeString(codex.sandbox().project().resolve("cart.py"), "TAX = 0.2\n");
            String thread;
            try (var server = codex.appServer()) {
                thread = server.startThread("historyMode", format);
                server.turn(
                        thread,
                        "Raise the tax 🛒",
                        Reply.run("cat cart.py").saying("Looking."),
                        Reply.patch(PATCH),
                        Reply.say("Raised."));
                server.turn(thread, "Add them up", Reply.run("expr 20 + 22"), Reply.say("It is 42."));
            }

            List<JsonNode> sent = claude.resume(text(convert(codex, thread), "resumeCommand"));

            List<String> said = List.of("Raise the tax 🛒", "Looking.", "Raised.", "Add them up", "It is 42.");
            assertEquals(
                    said,
                    values(sent, "text").stream()
                            .map(String::strip)
                            .filter(said::contains)
                            .toList());
            assertEquals(
                    List.of("Read", "Edit", "Write", "Bash"),
                    values(sent, "name").stream()
                            .sorted(Comparator.comparingInt(List.of("Read", "Edit", "Write", "Bash")::indexOf))
                            .toList());
            JsonNode edit =
                    object("file_path", cart.toString(), "old_string", "TAX = 0.2\n", "new_string", "TAX = 0.25\n");
            assertTrue(
                    sent.stream()
                            .anyMatch(block -> edit.properties().stream()
                                    .allMatch(key -> key.getValue()
                                            .equals(block.path("input").path(key.getKey())))),
                    sent::toString);
            assertTrue(
                    values(sent, "content").stream()
                            .anyMatch(output -> output.strip().equals("42")),
                    sent::toString);
            assertFalse(sent.toString().contains("Weighing the options"), "Thinking is never sent");
            assertFalse(sent.toString().contains("environment_context"), "Injected context stays behind");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"paginated", "legacy"})
    void anMcpCallInsideAScriptKeepsItsNameAndArguments(String format) throws Exception {
        try (var codex = new RealCodex(root, "mcp_servers.docs = { command = \"docs-server\", required = true }");
                var claude = new RealClaude(codex.sandbox())) {
            codex.sandbox().script("docs-server", MCP_SERVER);
            String thread;
            try (var server = codex.appServer()) {
                thread = server.startThread("historyMode", format);
                server.turn(
                        thread,
                        "Look it up",
                        Reply.call("", "mcp__docs__search", object("query", "tax")),
                        Reply.say("Page 7."));
            }

            List<JsonNode> sent = claude.resume(text(convert(codex, thread), "resumeCommand"));

            assertEquals(List.of("mcp__docs__search"), values(sent, "name"));
            assertTrue(
                    sent.stream().anyMatch(block -> block.path("input").equals(object("query", "tax"))),
                    sent::toString);
            assertEquals(List.of("Tax is on page 7."), values(sent, "content"));
        }
    }

    @Test
    void aSessionLargerThanTheWindowResumesFromASummary() throws Exception {
        try (var codex = new RealCodex(root, "model_context_window = 2000000");
                var claude = new RealClaude(codex.sandbox())) {
            String thread;
            try (var server = codex.appServer()) {
                thread = server.startThread();
                server.turn(thread, "Remember the word plum", Reply.say("I will."));
                for (int turn = 0; turn < 4; turn++) {
                    server.turn(
                            thread,
                            "Log " + turn + "\n" + "the same long line\n".repeat(12_000),
                            Reply.say("Read " + turn));
                }
            }

            String sent =
                    claude.resume(text(convert(codex, thread), "resumeCommand")).toString();

            for (String expected : List.of("User: Remember the word plum", "Assistant: Read 0", "Read 3")) {
                assertTrue(sent.contains(expected), expected);
            }
        }
    }

    @Test
    void workAddedInClaudeCodeSurvivesUndoAndAnotherConversion() throws Exception {
        try (var codex = new RealCodex(root);
                var claude = new RealClaude(codex.sandbox())) {
            String thread;
            try (var server = codex.appServer()) {
                thread = server.startThread();
                server.turn(thread, "Hello", Reply.say("Hi."));
            }
            JsonNode first = convert(codex, thread);
            claude.resume(text(first, "resumeCommand"));
            String continued = Files.readString(Path.of(text(first, "path")));

            assertEquals(3, codex.sandbox().rollcall("undo", "--yes").exitCode());
            JsonNode second = convert(codex, thread);

            assertTrue(continued.contains("Carry on."));
            assertEquals(continued, Files.readString(Path.of(text(first, "path"))));
            assertFalse(claude.resume(text(second, "resumeCommand")).toString().contains("Mock reply."));
        }
    }

    private static JsonNode convert(RealCodex codex, String thread) throws IOException, InterruptedException {
        return codex.sandbox().rollcall("convert", thread, "--json").json();
    }

    private static List<String> values(List<JsonNode> blocks, String key) {
        return blocks.stream()
                .filter(block -> block.has(key))
                .map(block -> text(block, key))
                .toList();
    }
}
