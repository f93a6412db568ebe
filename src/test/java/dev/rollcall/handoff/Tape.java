package dev.rollcall.handoff;

import static dev.rollcall.harness.Trees.object;

import dev.rollcall.json.Json;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Writes a made-up session into a desk's Codex home, in the shape of one of Codex's releases. */
final class Tape {
    /** How calls are recorded. */
    enum Format {
        BARE,
        LEGACY,
        CODE_MODE
    }

    private final Desk desk;
    private final Format format;
    private final String id = UUID.randomUUID().toString();
    private final StringBuilder lines = new StringBuilder();
    private int count;
    private int turn;

    Tape(Desk desk, Format format) {
        this.desk = desk;
        this.format = format;
        String cwd = desk.file("").toString();
        if (format == Format.BARE) {
            lines.append(object("id", id, "timestamp", "2027-01-04T10:00:00.000Z"))
                    .append('\n');
            message("user", "<environment_context>\n<cwd>" + cwd + "</cwd>\n</environment_context>");
        }
        record(
                "session_meta",
                object(
                        "id",
                        id,
                        "timestamp",
                        "2027-01-04T10:00:00.000Z",
                        "cwd",
                        cwd,
                        "originator",
                        "codex_cli_rs",
                        "cli_version",
                        "0.177.4",
                        "source",
                        "cli",
                        "model_provider",
                        "openai",
                        "history_mode",
                        format == Format.CODE_MODE ? "paginated" : "legacy",
                        "base_instructions",
                        object("text", "Sender's system prompt")));
    }

    Tape user(String text) {
        record("event_msg", object("type", "task_started", "turn_id", "turn-" + ++turn));
        message("user", text);
        return shown(
                object("type", "user_message", "message", text),
                object(
                        "type",
                        "UserMessage",
                        "id",
                        "u" + count,
                        "content",
                        List.of(object("type", "text", "text", text))));
    }

    Tape remark(String text) {
        return say(text, "commentary");
    }

    Tape answer(String text) {
        return say(text, "final_answer")
                .record(
                        "event_msg",
                        object("type", "task_complete", "turn_id", "turn-" + turn, "last_agent_message", text));
    }

    private Tape say(String text, String phase) {
        shown(
                object("type", "agent_message", "message", text, "phase", phase),
                object(
                        "type",
                        "AgentMessage",
                        "id",
                        "a" + count,
                        "phase",
                        phase,
                        "content",
                        List.of(object("type", "Text", "text", text))));
        return message("assistant", text);
    }

    Tape message(String role, String text) {
        return record(
                "response_item",
                object(
                        "type",
                        "message",
                        "role",
                        role,
                        "content",
                        List.of(object(
                                "type", role.equals("assistant") ? "output_text" : "input_text", "text", text))));
    }

    Tape run(String command, int exitCode, String output) {
        return switch (format) {
            case BARE ->
                call(
                        "shell",
                        object("command", List.of("bash", "-lc", command)),
                        object("output", output, "metadata", object("exit_code", exitCode))
                                .toString());
            case LEGACY ->
                call(
                        "exec_command",
                        object("cmd", command),
                        "Chunk ID: 1\nProcess exited with code " + exitCode + "\nOutput:\n" + output);
            case CODE_MODE ->
                script(
                        "exec_command",
                        object("cmd", command),
                        output,
                        object(
                                "type",
                                "CommandExecution",
                                "id",
                                "exec-" + count,
                                "command",
                                List.of("bash", "-lc", command),
                                "cwd",
                                "file://" + desk.file(""),
                                "status",
                                "completed",
                                "aggregated_output",
                                output,
                                "exit_code",
                                exitCode));
        };
    }

    /** Applies the lines between a patch's first and last. */
    Tape patch(String body) {
        String patch = "*** Begin Patch\n" + body + "\n*** End Patch";
        return format == Format.CODE_MODE
                ? script("apply_patch", Json.of(patch), "{}", null)
                : call("apply_patch", object("input", patch), "Success.");
    }

    /** Each step is its status, a space and its text. */
    Tape plan(String... steps) {
        Object plan = object(
                "plan",
                Stream.of(steps)
                        .map(step -> step.split(" ", 2))
                        .map(step -> object("step", step[1], "status", step[0]))
                        .toList());
        return format == Format.CODE_MODE
                ? script("update_plan", plan, "{}", null)
                : call("update_plan", plan, "Plan updated");
    }

    Tape call(String tool, Object arguments, String output) {
        String call = "call-" + count;
        record(
                "response_item",
                object("type", "function_call", "name", tool, "arguments", arguments.toString(), "call_id", call));
        return record("response_item", object("type", "function_call_output", "call_id", call, "output", output));
    }

    private Tape script(String tool, Object arguments, String output, Object screen) {
        String call = "call-" + count;
        record(
                "response_item",
                object(
                        "type",
                        "custom_tool_call",
                        "name",
                        "exec",
                        "input",
                        "text(await tools." + tool + "(" + arguments + "));",
                        "call_id",
                        call));
        if (screen != null) {
            shown(null, screen);
        }
        return record(
                "response_item",
                object(
                        "type",
                        "custom_tool_call_output",
                        "call_id",
                        call,
                        "output",
                        List.of(object("type", "input_text", "text", "Script completed\nOutput:\n" + output))));
    }

    private Tape shown(Object legacy, Object item) {
        return record(
                "event_msg",
                format != Format.CODE_MODE
                        ? legacy
                        : object("type", "item_completed", "thread_id", id, "turn_id", "turn-" + turn, "item", item));
    }

    Tape record(String type, Object payload) {
        if (format != Format.BARE) {
            var line = object("timestamp", "2027-01-04T10:00:01.000Z");
            lines.append((format == Format.CODE_MODE ? line.put("ordinal", count) : line)
                            .put("type", type)
                            .putPOJO("payload", payload))
                    .append('\n');
        } else if (type.equals("response_item")) {
            lines.append(payload).append('\n');
        }
        count++;
        return this;
    }

    /** Writes the file and returns the session's id. */
    String write() throws IOException {
        desk.write("../.codex/sessions/2027/01/04/rollout-2027-01-04T10-00-00-" + id + ".jsonl", lines.toString());
        return id;
    }
}
