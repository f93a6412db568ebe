package dev.rollcall.convert;

import dev.rollcall.codex.Patch;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import dev.rollcall.session.Action;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Chooses the Claude Code tools that stand for one of Codex's calls. */
final class Uses {
    private static final String SCRIPT = "exec";

    /** A tool, and the shell command that it stands for or empty. */
    record Use(Tool tool, String command) {}

    private final Folders folders;
    private final boolean searchTools;
    private final Edits edits = new Edits();
    private final Set<String> unfinished = new HashSet<>();

    Uses(Folders folders, boolean searchTools) {
        this.folders = folders;
        this.searchTools = searchTools;
    }

    List<Use> of(Step.Call call, Outcome outcome) {
        ToolResult result = outcome.result();
        boolean unanswered = call.output() == null && call.entry().kind().awaitsOutput();
        boolean script = call.tool().equals(SCRIPT);

        List<Use> uses = new ArrayList<>();
        for (Action action : outcome.actions()) {
            if (action instanceof Action.Run run) {
                if (call.input().isEmpty()
                        && unfinished.remove(run.command())
                        && run.output().head(1).isEmpty()) {
                    // Only the late and silent end of a command that is already there.
                    return new ArrayList<>();
                }
                if (run.exitCode() == null) {
                    unfinished.add(run.command());
                }
                uses.add(new Use(run(run, ending(run, outcome, unanswered)), run.command()));
            } else if (action instanceof Action.Edit edit) {
                patch(edit, result, uses);
            } else if (action instanceof Action.Plan plan && script) {
                uses.add(new Use(Tool.other("update_plan", arguments(plan), Ending.DONE), ""));
            }
        }
        for (Outcome.McpCall mcp : script ? outcome.mcpCalls() : List.<Outcome.McpCall>of()) {
            uses.add(new Use(
                    Tool.other(
                            mcp.tool(),
                            mcp.arguments().exists() ? mcp.arguments() : Json.OBJECT,
                            Ending.of(mcp.result())),
                    ""));
        }
        if (!outcome.whole() || uses.isEmpty()) {
            Json arguments = Json.tryParse(call.input().isBlank() ? "{}" : call.input());
            Ending ending = unanswered ? Ending.UNANSWERED : Ending.of(result);
            uses.add(new Use(
                    Tool.other(call.tool(), arguments.isObject() ? arguments : Json.of(call.input()), ending), ""));
        }
        return uses;
    }

    private static Ending ending(Action.Run run, Outcome outcome, boolean unanswered) {
        ToolResult result = outcome.result();
        Content output = Content.of(run.output(), List.of());
        Integer exitCode = run.exitCode();
        boolean stopped = result.failed() && outcome.actions().size() == 1;
        if (stopped && output.isEmpty()) {
            output = Content.of(result.text(), List.of());
        }
        if (exitCode != null) {
            return new Ending(output, exitCode != 0, exitCode);
        }
        if (run.output().isMissing()) {
            return unanswered
                    ? Ending.UNANSWERED
                    : new Ending(Content.of("(Its output is that of the script that follows.)"), false, 0);
        }
        String process = result.process();
        return new Ending(
                process == null ? output : Content.of(output.text() + "\n(Still running as session " + process + ")"),
                stopped,
                0);
    }

    private Tool run(Action.Run run, Ending ending) {
        String command = run.command().stripLeading();
        boolean candidate =
                command.startsWith("cat ") || command.startsWith("sed ") || (searchTools && command.startsWith("rg "));
        List<String> words = candidate ? ShellWords.of(command) : List.of();
        Optional<FileRead> read = FileRead.of(words);
        if (read.isPresent()) {
            String path = folders.resolve(run.folder(), read.get().path());
            if (!ending.failed()
                    && read.get().firstLine() == 1
                    && !words.get(1).equals("-n")
                    && run.output().exists()) {
                edits.learn(path, run.output(), read.get().limit());
            }
            return Tool.read(path, read.get(), ending);
        }
        Optional<Ripgrep> search = Ripgrep.of(words);
        if (search.isPresent()) {
            return Tool.search(folders.unlessProject(run.folder(), search.get().path()), search.get(), ending);
        }
        edits.forget(command);
        return Tool.bash(run.command(), folders.unlessProject(run.folder(), ""), ending);
    }

    /** A patch that failed changed nothing, so it must not change what is known of the files either. */
    private void patch(Action.Edit edit, ToolResult result, List<Use> uses) {
        Patch patch = edit.patch().withPaths(path -> folders.resolve("", path));
        Ending ending = edit.applied() ? Ending.DONE : new Ending(Content.of(result.text(), List.of()), true, 0);
        for (Edit each : (edit.applied() ? edits : new Edits()).of(patch)) {
            uses.add(new Use(Tool.edit(each, ending), ""));
            ending = edit.applied() ? ending : new Ending(Content.of("The patch that held this edit failed."), true, 0);
        }
    }

    private static Json arguments(Action.Plan plan) {
        List<Json> tasks = new ArrayList<>();
        for (Action.Task task : plan.tasks()) {
            tasks.add(Json.OBJECT.with("step", task.text()).with("status", task.status()));
        }
        return Json.OBJECT.with("plan", Json.array(tasks));
    }
}
