package dev.rollcall.convert;

import dev.rollcall.codex.Patch;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import dev.rollcall.session.Action;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses the Claude Code tools that stand for one of Codex's calls. */
final class Uses {
    private static final String SCRIPT = "exec";
    private static final String SCRIPT_CALL = "tools.";
    private static final List<String> UNDERSTOOD =
            List.of("exec_command", "shell_command", "shell(", "apply_patch", "update_plan");

    /** A tool, and the shell command that it stands for or empty. */
    record Use(Tool tool, String command) {}

    private final Folders folders;
    private final boolean searchTools;
    private final Edits edits = new Edits();

    Uses(Folders folders, boolean searchTools) {
        this.folders = folders;
        this.searchTools = searchTools;
    }

    List<Use> of(Step.Call call, Outcome outcome) {
        ToolResult result = outcome.result();
        boolean unanswered = call.output() == null && call.entry().kind().awaitsOutput();
        boolean script = call.tool().equals(SCRIPT);
        boolean itself = script && doesMore(call.input(), outcome);
        List<Use> uses = new ArrayList<>();
        for (Action action : outcome.actions()) {
            if (action instanceof Action.Run run) {
                uses.add(new Use(run(run, ending(run, outcome, unanswered)), run.command()));
            } else if (action instanceof Action.Edit edit) {
                patch(edit, result, uses);
            } else if (action instanceof Action.Plan plan && script) {
                uses.add(new Use(Tool.other("update_plan", arguments(plan), Ending.DONE), ""));
            }
        }
        if (itself || uses.isEmpty()) {
            Json arguments = Json.tryParse(call.input().isBlank() ? "{}" : call.input());
            Ending ending = unanswered
                    ? Ending.UNANSWERED
                    : new Ending(Content.of(result.text(), result.images()), result.failed(), 0);
            uses.add(new Use(
                    Tool.other(call.tool(), arguments.isObject() ? arguments : Json.of(call.input()), ending), ""));
        }
        return uses;
    }

    /** Whether something of a script would be lost if only its commands, patches and plans were carried. */
    private static boolean doesMore(String script, Outcome outcome) {
        boolean explained = !outcome.result().failed() || outcome.actions().size() == 1;
        for (Action action : outcome.actions()) {
            if (action instanceof Action.Run run
                    && run.output().isMissing()
                    && outcome.result().text().exists()) {
                return true;
            }
            explained |= action instanceof Action.Edit edit && !edit.applied();
        }
        for (int at = script.indexOf(SCRIPT_CALL); at >= 0; at = script.indexOf(SCRIPT_CALL, at + 1)) {
            boolean understood = !script.startsWith("await ", at - "await ".length());
            for (String tool : UNDERSTOOD) {
                understood |= script.startsWith(tool, at + SCRIPT_CALL.length());
            }
            explained &= understood;
        }
        return !explained || !outcome.result().images().isEmpty();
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
                edits.learn(path, run.output());
            }
            return Tool.read(path, read.get(), ending);
        }
        Optional<Ripgrep> search = Ripgrep.of(words);
        if (search.isPresent()) {
            return Tool.search(folders.unlessProject(run.folder(), search.get().path()), search.get(), ending);
        }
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
