package dev.rollcall.session;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.Patch;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.codex.ShellPatch;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what a call did from its input, its output and the screen's records, whichever of them there are. */
final class Outcomes {
    static final Set<String> SHELLS = Set.of("exec_command", "shell", "shell_command", "local_shell", "container.exec");

    private static final String CODE_MODE = "exec";
    private static final String PATCHED = "Success. Updated the following files";

    private Outcomes() {}

    static Outcome of(Step.Call call, RolloutReader reader) throws IOException {
        Json output = call.output() == null ? Json.MISSING : reader.payload(call.output());
        ToolResult result = output.exists() ? ToolResult.of(output) : ToolResult.NONE;
        if (call.entry().kind() == Kind.IMAGE_GENERATION) {
            result = ToolResult.ofGeneratedImage(reader.payload(call.entry()));
        }
        List<Action> shown = new ArrayList<>();
        List<Outcome.McpCall> mcpCalls = new ArrayList<>();
        String agent = null;
        for (Entry entry : call.shown()) {
            Json item = Items.shown(reader.payload(entry));
            if (entry.kind() == Kind.SHOWN_TOOL) {
                Json started = item.get("kind").is("started") ? item.get("agent_thread_id") : item.get("new_thread_id");
                agent = started.isString() ? started.text() : agent;
                ShownActions.mcp(item).ifPresent(mcpCalls::add);
            } else {
                shown.add(entry.kind() == Kind.SHOWN_COMMAND ? ShownActions.run(item) : ShownActions.edit(item));
            }
        }
        if (call.tool().equals(CODE_MODE) && call.entry().kind() == Kind.CUSTOM_CALL) {
            return new ScriptOutcome(Script.read(call.input()), output, result).with(shown, mcpCalls, agent);
        }
        if (agent == null && call.tool().equals("spawn_agent")) {
            agent = Json.tryParse(result.text().text()).get("agent_id").textOrNull();
        }
        List<Action> actions = ofDirect(call, shown, result);
        // Any other tool has actions only because they ended while it was waiting.
        boolean known = SHELLS.contains(call.tool())
                || call.tool().equals("apply_patch")
                || call.tool().equals("update_plan");
        return new Outcome(actions, mcpCalls, known && !actions.isEmpty(), result, agent);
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
        Action seen = shown.isEmpty() ? null : shown.getLast();
        boolean succeeded = result.text().exists() && !result.failed();
        if (call.tool().equals("apply_patch")) {
            Optional<Patch> patch =
                    Patch.parse(arguments.isObject() ? arguments.get("input").text() : call.input());
            return patch.isPresent() ? List.of(edit(patch.get(), seen, succeeded)) : shown;
        }
        String command =
                ShownActions.command(arguments.get("cmd").exists() ? arguments.get("cmd") : arguments.get("command"));
        if (!SHELLS.contains(call.tool()) || command.isEmpty()) {
            return shown;
        }
        String folder = arguments
                .get(arguments.get("workdir").exists() ? "workdir" : "working_directory")
                .text();
        // A command that outlived its call has its end on the screen alone.
        Action.Run run = result.exitCode() == null && seen instanceof Action.Run ended
                ? new Action.Run(command, folder, ended.output(), ended.exitCode())
                : new Action.Run(command, folder, result.text(), result.exitCode());
        return ofCommand(run, seen, succeeded);
    }

    /** The command itself, the patch that it hands to {@code apply_patch}, or both if it also does something else. */
    static List<Action> ofCommand(Action.Run run, @Nullable Action seen, boolean succeeded) {
        Optional<ShellPatch> found = ShellPatch.find(run.command());
        if (found.isEmpty()) {
            return List.of(run);
        }
        Patch patch = found.get().patch().in(run.folder());
        if (found.get().alone()) {
            return List.of(edit(patch, seen, succeeded && (run.exitCode() == null || run.exitCode() == 0)));
        }
        return List.of(edit(patch, seen, run.output().text().contains(PATCHED)), run);
    }

    static Action.Edit edit(Patch asked, @Nullable Action seen, boolean succeeded) {
        return seen instanceof Action.Edit recorded
                ? new Action.Edit(RecordedDiff.locate(asked, recorded.patch()), recorded.applied())
                : new Action.Edit(asked, succeeded);
    }
}
