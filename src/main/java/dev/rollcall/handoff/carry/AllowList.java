package dev.rollcall.handoff.carry;

import static dev.rollcall.codex.NewItems.message;
import static dev.rollcall.codex.NewItems.typed;

import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutWriter;
import dev.rollcall.handoff.bundle.JsonText;
import dev.rollcall.json.Json;
import dev.rollcall.text.Times;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Builds a session anew from the few things that may travel: prompts, answers, tool calls and their text output.
 * Nothing is copied whole, so no setting, instruction, id or unknown field gets through in either direction.
 */
final class AllowList {
    private static final Json IMAGE_NOTE = Json.of("[image left out]");

    private final List<Json> records = new ArrayList<>();

    private final UnaryOperator<String> clean;
    private Json time;
    private int turn;

    /** Every text passes through {@code clean}. */
    AllowList(Instant now, UnaryOperator<String> clean) {
        this.clean = clean;
        time = Json.of(Times.iso(now));
    }

    /** Takes one item of the model's history, and leaves it out unless it is of an allowed kind. */
    void add(Kind kind, Json timestamp, Json item) {
        time = Times.parse(timestamp.text()).isPresent() ? timestamp.copy() : time;
        switch (kind) {
            case PROMPT -> prompt(text(item.get("content")));
            case COMPACTED -> prompt(text(item.get("message")));
            case ANSWER -> answer(text(item.get("content")), item.get("phase").is("commentary"));
            case FUNCTION_CALL -> call("function_call", item, "arguments");
            case CUSTOM_CALL -> call("custom_tool_call", item, "input");
            case SHELL_CALL -> {
                Json arguments = Json.OBJECT.with("command", item.get("action").get("command"));
                call("function_call", item.with("name", "shell").with("arguments", arguments.toString()), "arguments");
            }
            case OUTPUT -> output(item);
            default -> {}
        }
    }

    /** Takes the screen's record of a command, which alone has its exit code in code mode. */
    void addExitCode(Json shown) {
        write(
                "event_msg",
                typed("exec_command_end")
                        .with("command", JsonText.map(shown.get("command"), clean))
                        .with("exit_code", shown.get("exit_code")));
    }

    /** The records of a session in the legacy format, which every Codex reads; none if there was no prompt. */
    List<Json> finish() {
        if (turn == 0) {
            return new ArrayList<>();
        }
        turnEvent("task_complete");
        Json start = records.getFirst().get("timestamp");
        Json header = Json.OBJECT
                .with("id", "handoff")
                .with("timestamp", start)
                .with("cwd", ".")
                .with("originator", "rollcall")
                .with("cli_version", "0.0.0")
                .with("source", "cli");
        records.addFirst(RolloutWriter.record(start, "session_meta", header));
        return records;
    }

    private void prompt(String text) {
        if (turn > 0) {
            turnEvent("task_complete");
        }
        turn++;
        turnEvent("task_started");
        write("response_item", message("user", text));
        write("event_msg", typed("user_message").with("message", text));
    }

    private void answer(String text, boolean commentary) {
        Json phase = commentary ? Json.of("commentary") : Json.MISSING;
        write("event_msg", typed("agent_message").with("message", text).with("phase", phase));
        write("response_item", message("assistant", text).with("phase", phase));
    }

    private void call(String type, Json item, String inputKey) {
        Json namespace = item.get("namespace");
        write(
                "response_item",
                typed(type)
                        .with("name", item.get("name").text())
                        .with("namespace", namespace.isString() ? namespace : Json.MISSING)
                        .with(inputKey, text(item.get(inputKey)))
                        .with("call_id", item.get("call_id").text()));
    }

    private void output(Json item) {
        String type = item.get("type").text();
        Json output = item.get("output");
        if (!type.equals("tool_search_output")) {
            write(
                    "response_item",
                    typed(type)
                            .with("call_id", item.get("call_id").text())
                            .with("output", text(output.isObject() ? output.get("content") : output)));
        }
    }

    /** An image cannot be checked for secrets. */
    private String text(Json content) {
        List<Json> parts = content.elements();
        parts.replaceAll(part -> Items.isImage(part) ? IMAGE_NOTE : part.get("text"));
        parts.removeIf(part -> !part.isString());
        return clean.apply(Items.join(content.isArray() ? Json.array(parts) : content, "\n"));
    }

    private void turnEvent(String type) {
        write("event_msg", typed(type).with("turn_id", "handoff-" + turn));
    }

    private void write(String type, Json payload) {
        records.add(RolloutWriter.record(time, type, payload));
    }
}
