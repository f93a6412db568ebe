package dev.rollcall.session;

import dev.rollcall.codex.Patch;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a code-mode script did. The screen's records are exact, but legacy files have none for commands, and
 * no file has one for a plan or for a command that had not ended. Those come from the script's own text.
 *
 * @param output the item that answers the script, or missing
 */
record ScriptOutcome(Script script, Json output, ToolResult result) {
    Outcome with(List<Action> shown, List<Outcome.McpCall> mcpCalls, @Nullable String agent) {
        List<Action> unmatched = new ArrayList<>(shown);
        List<Action> actions = new ArrayList<>();
        for (int at = 0; at < script.asked().size(); at++) {
            actions.addAll(done(at, unmatched));
        }
        if (!unmatched.isEmpty()) {
            // The script computed something, so its literals may be only templates.
            actions.removeIf(action -> !(action instanceof Action.Plan) && !isKindAbsent(action, shown));
            actions.addAll(0, shown);
        }
        boolean whole = script.isToldBy(actions, mcpCalls.size()) && (!script.hasTemplate() || !shown.isEmpty());
        boolean failureTold = actions.size() + mcpCalls.size() == 1;
        for (Action action : actions) {
            whole &= !(action instanceof Action.Run run && run.output().isMissing() && output.exists());
            failureTold |= action instanceof Action.Edit edit && !edit.applied();
        }
        whole &= (failureTold || !result.failed()) && (result.images().isEmpty() || !mcpCalls.isEmpty());
        return new Outcome(actions, mcpCalls, whole, result, agent);
    }

    private static boolean isKindAbsent(Action action, List<Action> shown) {
        for (Action other : shown) {
            if (other.getClass() == action.getClass()) {
                return false;
            }
        }
        return true;
    }

    /** What became of one thing that the script asks for. Its record on screen is taken from those given. */
    private List<Action> done(int index, List<Action> unmatched) {
        Action asked = script.asked().get(index);
        boolean succeeded = output.exists() && !result.failed();
        if (asked instanceof Action.Run run) {
            Action seen = take(unmatched, run.command());
            if (seen instanceof Action.Run ended) {
                return Outcomes.ofCommand(ended, null, true);
            }
            boolean patches = Patch.inCommand(run.command()).isPresent();
            return Outcomes.ofCommand(withPrinted(run, index), patches ? take(unmatched, null) : null, succeeded);
        }
        if (asked instanceof Action.Edit edit) {
            Action seen = take(unmatched, null);
            return List.of(seen != null && script.hasTemplate() ? seen : Outcomes.edit(edit.patch(), seen, succeeded));
        }
        return List.of(asked);
    }

    /** Removes and gives the first run of this command or, given null, the first patch. */
    private static @Nullable Action take(List<Action> shown, @Nullable String command) {
        for (int at = 0; at < shown.size(); at++) {
            if (shown.get(at) instanceof Action.Run run ? run.command().equals(command) : command == null) {
                return shown.remove(at);
            }
        }
        return null;
    }

    /** A command's output is known if the script did nothing else, or printed once for each thing that it did. */
    private Action.Run withPrinted(Action.Run run, int index) {
        List<Json> parts = output.get("output").elements();
        Json printed = script.asked().size() == 1
                ? result.text()
                : parts.size() == 1 + script.asked().size() && !result.failed()
                        ? parts.get(1 + index).get("text")
                        : Json.MISSING;
        ToolResult own = printed.isString() ? ToolResult.ofText(printed) : ToolResult.NONE;
        return new Action.Run(run.command(), run.folder(), own.text(), own.exitCode());
    }
}
