package dev.rollcall.session;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.Patch;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out what a call did from its input, its output and the screen's records, whichever of them there are. */
final class Outcomes {
    private static final String CODE_MODE = "exec";
    private static final Set<String> SHELLS =
            Set.of("exec_command", "shell", "shell_command", "local_shell", "container.exec");

    private Outcomes() {}

    static Outcome of(Step.Call call, RolloutReader reader) throws IOException {
        ToolResult result = call.output() == null ? ToolResult.NONE : ToolResult.of(reader.payload(call.output()));
        List<Action> shown = new ArrayList<>();
        String agent = null;
        for (Entry entry : call.shown()) {
            Json item = Items.shown(reader.payload(entry));
            if (entry.kind() == Kind.SHOWN_TOOL) {
                Json started = item.get("kind").is("started") ? item.get("agent_thread_id") : item.get("new_thread_id");
                agent = started.isString() ? started.text() : agent;
            } else {
                shown.add(entry.kind() == Kind.SHOWN_COMMAND ? ShownActions.run(item) : ShownActions.edit(item));
            }
        }
        if (agent == null && call.tool().equals("spawn_agent")) {
            agent = Json.tryParse(result.text().text()).get("agent_id").textOrNull();
        }
        boolean script = call.tool().equals(CODE_MODE) && call.entry().kind() == Kind.CUSTOM_CALL;
        return new Outcome(
                script ? ofScript(call.input(), shown, result) : ofDirect(call, shown, result), result, agent);
    }

    private static List<Action> ofDirect(Step.Call call, List<Action> shown, ToolResult result) {
        Json arguments = call.input().startsWith("{") ? Json.tryParse(call.input()) : Json.MISSING;
        if (call.tool().equals("update_plan")) {
            List<Action.Task> tasks = new ArrayList<>();
            for (Json task : arguments.get("plan").elements()) {
                tasks.add(new Action.Task(
                        task.get("step").text(), task.get("status").text()));
            }
            return tasks.isEmpty() ? List.of() : List.of(new Action.Plan(tasks));
        }
        Action seen = shown.isEmpty() ? null : shown.get(shown.size() - 1);
        boolean applied = seen instanceof Action.Edit edit
                ? edit.applied()
                : result.text().exists() && !result.failed();
        if (call.tool().equals("apply_patch")) {
            Optional<Patch> patch =
                    Patch.parse(arguments.isObject() ? arguments.get("input").text() : call.input());
            return patch.isPresent() ? List.of(new Action.Edit(patch.get(), applied)) : shown;
        }
        String command =
                ShownActions.command(arguments.get("cmd").exists() ? arguments.get("cmd") : arguments.get("command"));
        if (!SHELLS.contains(call.tool()) || command.isEmpty()) {
            return shown;
        }
        String folder = arguments
                .get(arguments.get("workdir").exists() ? "workdir" : "working_directory")
                .text();
        Optional<Patch> patch = Patch.inCommand(command);
        if (patch.isPresent()) {
            return List.of(new Action.Edit(patch.get().in(folder), applied));
        }
        // A command that outlived its call has its end on the screen alone.
        if (result.exitCode() == null && seen instanceof Action.Run run) {
            return List.of(new Action.Run(command, folder, run.output(), run.exitCode()));
        }
        return List.of(new Action.Run(command, folder, result.text(), result.exitCode()));
    }

    /** The screen's records, and from the script what the screen leaves out: plans always, and commands in legacy files. */
    private static List<Action> ofScript(String script, List<Action> shown, ToolResult result) {
        boolean runsShown = count(shown, Action.Run.class) > 0;
        boolean editsShown = count(shown, Action.Edit.class) > 0;
        if (runsShown && !script.contains("update_plan") && (editsShown || !script.contains("apply_patch"))) {
            return shown;
        }
        List<Action> asked = Script.actions(script, result.text().exists() && !result.failed());
        List<Action> actions = new ArrayList<>();
        for (Action action : asked) {
            if (action instanceof Action.Run run) {
                if (!runsShown) {
                    actions.add(asked.size() == 1 ? withResult(run, result) : run);
                }
            } else if (!editsShown || action instanceof Action.Plan) {
                actions.add(action);
            } else if (!shown.isEmpty()) {
                actions.addAll(shown);
                shown.clear();
            }
        }
        actions.addAll(shown);
        return actions;
    }

    /** A script that prints a command's whole result prints its exit code too. */
    private static Action.Run withResult(Action.Run run, ToolResult result) {
        Json printed =
                result.text().head(1).equals("{") ? Json.tryParse(result.text().text()) : Json.MISSING;
        boolean whole =
                printed.get("exit_code").isNumber() && printed.get("output").isString();
        return new Action.Run(
                run.command(),
                run.folder(),
                whole ? printed.get("output") : result.text(),
                whole ? (Integer) (int) printed.get("exit_code").number(0) : null);
    }

    private static int count(List<Action> actions, Class<? extends Action> type) {
        int count = 0;
        for (Action action : actions) {
            count += type.isInstance(action) ? 1 : 0;
        }
        return count;
    }
}
