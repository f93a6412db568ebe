package dev.rollcall.search;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.Patch;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import dev.rollcall.session.Action;
import dev.rollcall.session.Markdown;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Step;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The text of what tools were asked and what they returned, without the JSON that carries it. */
final class ToolText {
    private static final String NO_FILE = " /dev/null";
    private static final String TYPING = "write_stdin";

    private ToolText() {}

    /** Whether a call's output is what a shell printed, so that any escapes in it were on the screen too. */
    static boolean isVerbatim(Step.Call call) {
        return call.isShell() || call.tool().equals(TYPING);
    }

    /** What a call asks for, where that is not a command or a patch. */
    static String request(Step.Call call) {
        Json arguments = Json.tryParse(call.input());
        if (call.tool().equals(TYPING)) {
            return arguments.get("chars").text();
        }
        return arguments.isObject() ? request(call.tool(), arguments) : call.input();
    }

    /** The reason that the screen showed beside a command that needed approval, or above a plan. Empty if none. */
    static String reason(Step.Call call, Outcome outcome) {
        for (Action action : outcome.actions()) {
            String key = action instanceof Action.Plan ? "explanation" : "justification";
            if (!(action instanceof Action.Edit) && call.input().contains(key)) {
                // A script has it in one of its literals.
                Json arguments = Json.tryParse(call.input());
                return arguments.isObject() ? arguments.get(key).text() : call.input();
            }
        }
        return "";
    }

    static String request(String tool, Json arguments) {
        return tool + " " + flat(arguments);
    }

    static String patch(Patch patch) {
        List<String> lines = Markdown.diff(patch);
        lines.removeIf(line -> line.equals("---" + NO_FILE) || line.equals("+++" + NO_FILE));
        return String.join("\n", lines);
    }

    /** What a record holds of a call's output, as a JSON string; missing if nothing. */
    static Json output(Entry entry, byte[] record) {
        return output(entry.kind(), item(entry, record));
    }

    /** The output item in a record, or the screen's item. */
    static Json item(Entry entry, byte[] record) {
        return Items.shown(RolloutReader.payload(entry, Json.checked(record, 0, entry.length())));
    }

    static Json output(Kind kind, Json item) {
        if (kind == Kind.OUTPUT) {
            return ToolResult.of(item).text();
        }
        if (kind == Kind.SHOWN_COMMAND) {
            return item.get("aggregated_output");
        }
        Optional<Outcome.McpCall> mcp = Outcome.McpCall.shownIn(item);
        return mcp.isPresent() ? mcp.get().result().text() : Json.MISSING;
    }

    /** Scripts and tools other than the shell answer in JSON, whose escapes nobody saw. */
    static String unescaped(String output) {
        if (output.indexOf('\\') < 0) {
            return output;
        }
        StringJoiner lines = new StringJoiner("\n");
        for (String line : Json.tryParse(output).exists() ? new String[] {output} : output.split("\n", -1)) {
            Json json = line.indexOf('\\') < 0 ? Json.MISSING : Json.tryParse(line);
            lines.add(json.isObject() || json.isArray() ? flat(json) : line);
        }
        return lines.toString();
    }

    private static String flat(Json value) {
        if (!value.isObject() && !value.isArray()) {
            return value.isString() ? value.text() : value.toString();
        }
        StringJoiner parts = new StringJoiner("\n");
        for (Json.Member member : value.members()) {
            parts.add(member.key() + ": " + flat(member.value()));
        }
        for (Json element : value.elements()) {
            parts.add(flat(element));
        }
        return parts.toString();
    }
}
