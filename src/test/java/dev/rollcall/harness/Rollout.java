package dev.rollcall.harness;

import static dev.rollcall.harness.Trees.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds a rollout line by line, in the order in which Codex writes one. */
public final class Rollout {
    public static final String IMAGE = "data:image/png;base64,aGVsbG8=";
    private static final Instant START = Instant.parse("2027-01-01T10:00:00.123Z");

    public final String id;
    public final List<String> lines = new ArrayList<>();
    private final boolean paginated;
    private final int number;
    private int ordinal;
    private int turns;
    private int responses;

    /** The thread with this number, started so many hours into 2027. More header fields follow as names and values. */
    public Rollout(int number, boolean paginated, Object... header) {
        this.number = number;
        this.paginated = paginated;
        id = id(number);
        ObjectNode meta = object(
                "id",
                id,
                "session_id",
                id,
                "timestamp",
                time(),
                "cwd",
                "/",
                "originator",
                "test",
                "cli_version",
                "0.177.4",
                "source",
                "cli",
                "model_provider",
                "openai",
                "base_instructions",
                object("text", "Be brief."),
                "history_mode",
                paginated ? "paginated" : "legacy",
                "git",
                object("branch", "main"));
        meta.setAll(object(header));
        ordinal = meta.path("history_base").path("end_ordinal_exclusive").asInt(0);
        record("session_meta", meta);
    }

    public static String id(int number) {
        return "01a00000-%04x-7000-8000-000000000000".formatted(number);
    }

    /** A fork that continues all that this rollout holds now. */
    public Rollout fork(int other) {
        long offset = text().getBytes(UTF_8).length;
        return new Rollout(
                other,
                true,
                "forked_from_id",
                id,
                "history_base",
                object("thread_id", id, "end_ordinal_exclusive", ordinal, "end_byte_offset", offset));
    }

    /** A whole turn: "Prompt n", so many commands, and "Answer n". */
    public Rollout turn(int calls) {
        prompt("Prompt " + number + "." + (turns + 1));
        for (int i = 1; i <= calls; i++) {
            run("cat file" + turns + "_" + i, ("text of file" + turns + "_" + i + "\n").repeat(60), 0);
        }
        return answer("Answer " + number + "." + turns);
    }

    public Rollout turns(int count, int calls) {
        IntStream.range(0, count).forEach(i -> turn(calls));
        return this;
    }

    public Rollout prompt(String text, String... images) {
        turns++;
        event("task_started", "turn_id", turnId(), "model_context_window", 100_000);
        record("turn_context", object("turn_id", turnId(), "cwd", "/", "model", "gpt-6"));
        List<JsonNode> parts = new ArrayList<>(List.of(object("type", "input_text", "text", text)));
        Stream.of(images).forEach(url -> parts.add(object("type", "input_image", "image_url", url)));
        item(object("type", "message", "role", "user", "content", parts));
        return paginated
                ? shown(object(
                        "type",
                        "UserMessage",
                        "id",
                        "u" + ordinal,
                        "content",
                        List.of(object("type", "text", "text", text))))
                : event("user_message", "message", text);
    }

    /** The call id of the third response of thread 1 is {@code call_1_3}. */
    public Rollout run(String command, String output, int exitCode) {
        String call = reasoning();
        item(object(
                "type",
                "function_call",
                "id",
                "fc_" + number + "_" + responses,
                "name",
                "exec_command",
                "arguments",
                object("cmd", command, "yield_time_ms", 1000).toString(),
                "call_id",
                call));
        if (paginated) {
            shown(object(
                    "type",
                    "CommandExecution",
                    "id",
                    call,
                    "command",
                    List.of("bash", "-c", command),
                    "cwd",
                    "file:///",
                    "aggregated_output",
                    output,
                    "exit_code",
                    exitCode));
        }
        return item(object(
                "type",
                "function_call_output",
                "call_id",
                call,
                "output",
                "Wall time: 0.1 seconds\nProcess exited with code " + exitCode + "\nOutput:\n" + output));
    }

    /** A free-form call, such as a patch or a script. */
    public Rollout custom(String tool, String input, String output) {
        String call = reasoning();
        item(object(
                "type",
                "custom_tool_call",
                "id",
                "ctc_" + number + "_" + responses,
                "call_id",
                call,
                "name",
                tool,
                "input",
                input));
        return item(object("type", "custom_tool_call_output", "call_id", call, "output", output));
    }

    public Rollout answer(String text) {
        reasoning();
        if (paginated) {
            shown(object(
                    "type",
                    "AgentMessage",
                    "id",
                    "a" + ordinal,
                    "content",
                    List.of(object("type", "Text", "text", text))));
        } else {
            event("agent_message", "message", text);
        }
        item(message("assistant", text).put("id", "msg_" + number + "_" + responses));
        return event("task_complete", "turn_id", turnId());
    }

    public Rollout count(long tokens) {
        return event(
                "token_count",
                "info",
                object("last_token_usage", object("total_tokens", tokens), "model_context_window", 100_000));
    }

    /** A compaction that leaves these prompts and an encrypted summary. */
    public Rollout compact(String... prompts) {
        List<JsonNode> history = new ArrayList<>(
                Stream.of(prompts).map(prompt -> message("user", prompt)).toList());
        history.add(object("type", "compaction", "encrypted_content", "gAAAA" + "s".repeat(2000)));
        return record(
                "compacted",
                object(
                        "message",
                        "",
                        "replacement_history",
                        history,
                        "replacement_history_metadata",
                        Collections.nCopies(history.size(), object())));
    }

    public static ObjectNode message(String role, String text) {
        return object(
                "type",
                "message",
                "role",
                role,
                "content",
                List.of(object("type", role.equals("assistant") ? "output_text" : "input_text", "text", text)));
    }

    public Rollout item(JsonNode payload) {
        return record("response_item", payload);
    }

    public Rollout event(String type, Object... fields) {
        return record("event_msg", object("type", type).setAll(object(fields)));
    }

    public Rollout record(String type, JsonNode payload) {
        ObjectNode record = paginated ? object("timestamp", time(), "ordinal", ordinal++) : object("timestamp", time());
        lines.add(record.put("type", type).set("payload", payload).toString());
        return this;
    }

    public String text() {
        return String.join("\n", lines) + "\n";
    }

    public Path writeTo(Path home) throws IOException {
        Path file = Files.createDirectories(home.resolve("sessions/2027/01/01"))
                .resolve("rollout-2027-01-01T10-00-%02d-%s.jsonl".formatted(number, id));
        return Files.writeString(file, text());
    }

    private String reasoning() {
        responses++;
        item(object(
                "type",
                "reasoning",
                "id",
                "rs_" + number + "_" + responses,
                "summary",
                List.of(object("type", "summary_text", "text", "Thinking")),
                "encrypted_content",
                "gAAAA" + "r".repeat(1200)));
        return "call_" + number + "_" + responses;
    }

    private Rollout shown(JsonNode item) {
        return event("item_completed", "thread_id", id, "turn_id", turnId(), "item", item);
    }

    private String turnId() {
        return "turn-" + number + "-" + turns;
    }

    private String time() {
        return START.plusSeconds(number * 3600L + lines.size()).toString();
    }
}
