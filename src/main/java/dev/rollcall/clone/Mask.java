package dev.rollcall.clone;

import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import dev.rollcall.session.Action;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Step;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Cuts an old call down to what it did, and its output to how it ended. */
final class Mask {
    static final int COMMAND_LENGTH = 160;
    private static final String MARK = "[masked ";
    private static final int LONGEST_ARGUMENTS = 400;
    private static final int FAILURE_LINES = 5;
    private static final int FAILURE_LENGTH = 400;
    private static final int ID_TAIL = 8;
    private static final int SHORT_ID = 20;
    /** An output of this many bytes is no longer than its placeholder. */
    private static final int NOT_WORTH_MASKING = 40;

    private final Kind kind;
    private final Json call;
    private final Json output;
    private final int outputSize;
    private final Step.Call step;
    private final Outcome outcome;
    private @Nullable String resultText;

    Mask(Kind kind, Json call, Json output, Step.Call step, Outcome outcome) {
        this.kind = kind;
        this.call = call;
        this.output = output.with("output", "");
        outputSize = output.get("output").size();
        this.step = step;
        this.outcome = outcome;
    }

    /** Whether an earlier clone has masked this output already. */
    static boolean isMasked(Json output) {
        String head = output.get("output").head(COMMAND_LENGTH);
        return head.startsWith(MARK, head.indexOf('\n') + 1);
    }

    /** Whether masking would leave the pair no smaller. */
    boolean isPointless() {
        return outputSize <= NOT_WORTH_MASKING && call().size() >= call.size();
    }

    Json call() {
        String key = Items.inputKey(kind);
        if (kind == Kind.CUSTOM_CALL) {
            return call.with(key, step.tool().equals("apply_patch") ? fileLines(step.input()) : script());
        }
        Json arguments = kind == Kind.FUNCTION_CALL ? Json.tryParse(step.input()) : Json.MISSING;
        return arguments.isObject()
                ? call.with(key, arguments(arguments).toString())
                : Shorten.call(kind, call, COMMAND_LENGTH);
    }

    /** The output's placeholder, and after it the last {@code tail} characters, or for a failure its last lines. */
    Json output(int tail) {
        String id = step.id().length() < SHORT_ID
                ? step.id()
                : step.id().substring(step.id().length() - ID_TAIL);
        String kept = tail > 0 ? end(resultText(), tail) : outcome.failed() ? lastLines(failedOutput()) : "";
        return output.with("output", status() + "\n" + MARK + id + "]" + (kept.isEmpty() ? "" : "\n" + kept));
    }

    /** How many characters {@link #output} could keep at most. */
    int outputLength() {
        return outcome.result().text().size();
    }

    private Json arguments(Json arguments) {
        String key =
                arguments.get("cmd").exists() ? "cmd" : arguments.get("command").exists() ? "command" : "input";
        Action action = outcome.actions().isEmpty() ? null : outcome.actions().getFirst();
        if (action instanceof Action.Edit edit) {
            String files = key.equals("input")
                    ? fileLines(arguments.get(key).text())
                    : "apply_patch " + String.join(" ", edit.patch().paths());
            return Json.OBJECT.with(key, arguments.get(key).isArray() ? Json.array(Json.of(files)) : Json.of(files));
        }
        if (action instanceof Action.Run) {
            return Json.OBJECT.with(key, Shorten.strings(arguments.get(key), COMMAND_LENGTH));
        }
        Json cut = Shorten.strings(arguments.without("yield_time_ms").without("max_output_tokens"), COMMAND_LENGTH);
        return cut.size() <= LONGEST_ARGUMENTS
                ? cut
                : Json.OBJECT.with("masked", Shorten.text(cut.toString().replace("\"", ""), COMMAND_LENGTH));
    }

    /** A patch without its hunks. */
    private static String fileLines(String patch) {
        StringJoiner lines = new StringJoiner("\n");
        for (String line : patch.split("\n", -1)) {
            if (line.startsWith("*** ")) {
                lines.add(line);
            }
        }
        return lines.length() == 0 ? Shorten.text(patch, COMMAND_LENGTH) : lines.toString();
    }

    private String script() {
        StringJoiner lines = new StringJoiner("\n");
        for (Action action : outcome.actions()) {
            if (action instanceof Action.Run run) {
                lines.add(
                        "// ran: " + Shorten.text(run.command(), COMMAND_LENGTH).replace('\n', ' '));
            } else if (action instanceof Action.Edit edit) {
                lines.add("// patched: " + String.join(", ", edit.patch().paths()));
            } else {
                lines.add("// updated the plan");
            }
        }
        for (Outcome.McpCall used : outcome.mcpCalls()) {
            lines.add("// called: " + used.tool());
        }
        return lines.length() == 0 ? Shorten.text(step.input(), COMMAND_LENGTH) : lines.toString();
    }

    private String status() {
        ToolResult result = outcome.result();
        StringJoiner codes = new StringJoiner(", ");
        boolean allZero = true;
        for (Action action : outcome.actions()) {
            if (action instanceof Action.Run run && run.exitCode() != null) {
                codes.add(run.exitCode().toString());
                allZero &= run.exitCode() == 0;
            }
        }
        if (codes.length() == 0 && result.exitCode() != null) {
            return "Exit code: " + result.exitCode();
        }
        if (codes.length() > 0 && !(allZero && outcome.failed())) {
            return "Exit code: " + (allZero ? "0" : Shorten.text(codes.toString(), COMMAND_LENGTH / 2));
        }
        return outcome.failed()
                ? "Failed"
                : result.process() != null ? "Process running with session ID " + result.process() : "Done";
    }

    private String failedOutput() {
        for (Action action : outcome.actions()) {
            if (outcome.actions().size() > 1
                    && action instanceof Action.Run run
                    && run.exitCode() != null
                    && run.exitCode() != 0
                    && run.output().exists()) {
                return run.output().text();
            }
        }
        return resultText();
    }

    private String resultText() {
        resultText = resultText == null ? outcome.result().text().text() : resultText;
        return resultText;
    }

    private static String lastLines(String text) {
        String end = end(text.stripTrailing(), FAILURE_LENGTH);
        int start = end.length();
        for (int lines = 0; lines < FAILURE_LINES && start > 0; lines++) {
            start = end.lastIndexOf('\n', start - 1);
        }
        return end.substring(Math.min(end.length(), start + 1));
    }

    static String end(String text, int length) {
        int start = Math.max(0, text.length() - length);
        return text.substring(start > 0 && Character.isLowSurrogate(text.charAt(start)) ? start + 1 : start);
    }
}
