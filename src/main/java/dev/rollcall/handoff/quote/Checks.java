package dev.rollcall.handoff.quote;

import dev.rollcall.codex.ToolResult;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.session.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The latest run of each test, build or linter in a session. */
final class Checks {
    private static final int MOST = 30;
    private static final int LONGEST_COMMAND = 1000;

    /** {@code edits} is how many patches had been applied when it ran. */
    private record Run(Action.Run run, CheckCommand kind, int edits, boolean failedBefore) {
        Draft.Result result() {
            return kind == CheckCommand.MASKED ? Draft.Result.UNKNOWN : Draft.Result.of(exitCode());
        }

        @Nullable
        Long exitCode() {
            Integer code = run.exitCode();
            return code == null ? null : Long.valueOf(code);
        }
    }

    private final Map<String, Run> latest = new LinkedHashMap<>();
    private final Map<String, Action.Run> unfinished = new HashMap<>();
    private final String folder;
    private boolean dropped;

    Checks(String folder) {
        this.folder = folder;
    }

    /** {@code process} is the id under which the command was still running when its call returned. */
    void add(Action.Run run, @Nullable String process, int edits) {
        CheckCommand kind = CheckCommand.of(run.command());
        if (kind == CheckCommand.NONE) {
            return;
        }
        String key = place(run) + "\n" + run.command();
        Run before = latest.remove(key);
        latest.put(
                key,
                new Run(
                        run,
                        kind,
                        edits,
                        before != null && (before.failedBefore || before.result() == Draft.Result.FAILED)));
        if (process != null) {
            unfinished.put(process, run);
        }
        if (latest.size() > MOST) {
            dropped = latest.remove(latest.keySet().iterator().next()) != null;
        }
    }

    /** A long command's exit code comes with a later call that polls it. */
    void polled(String process, ToolResult result, int edits) {
        Action.Run started = result.exitCode() == null ? null : unfinished.remove(process);
        if (started != null) {
            add(new Action.Run(started.command(), started.folder(), result.text(), result.exitCode()), null, edits);
        }
    }

    List<Draft.Evidence> evidence(int edits, List<String> risks, List<String> unknowns) {
        List<Draft.Evidence> evidence = new ArrayList<>();
        for (Run check : latest.values()) {
            String command = Excerpt.of(check.run.command(), LONGEST_COMMAND);
            evidence.add(new Draft.Evidence(notes(check, edits), command, check.exitCode(), check.result()));
            if (check.result() == Draft.Result.FAILED && check.edits == edits) {
                risks.add("Failed when last run, with exit code " + check.exitCode() + ": " + command);
            }
        }
        if (dropped || evidence.isEmpty()) {
            unknowns.add(
                    dropped
                            ? "Only the last " + MOST + " different checks are listed."
                            : "Validation: no test or build command was found in the session.");
        }
        return evidence;
    }

    private String notes(Run check, int edits) {
        StringJoiner notes = new StringJoiner("\n");
        if (!place(check.run).isEmpty()) {
            notes.add("Run in " + place(check.run) + ".");
        }
        if (check.exitCode() == null) {
            notes.add("The session recorded no exit code.");
        } else if (check.kind == CheckCommand.MASKED) {
            notes.add("The exit code is that of a later part of the command.");
        }
        if (check.failedBefore) {
            notes.add("An earlier run failed.");
        }
        if (check.edits < edits) {
            notes.add("Files were changed after this run.");
        }
        String output = Excerpt.ofOutput(check.run.output().text());
        return (output.isEmpty() ? notes : notes.add("Output: " + output)).toString();
    }

    private String place(Action.Run run) {
        return run.folder().equals(folder) || run.folder().equals(".") ? "" : run.folder();
    }
}
