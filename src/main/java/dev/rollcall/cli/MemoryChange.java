package dev.rollcall.cli;

import dev.rollcall.json.Reports;
import dev.rollcall.memory.change.ApplyPlan;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.layers.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every command that changes memory does with its plan: preview it, ask, apply it and report. */
final class MemoryChange {
    static final Flag DRY_RUN = Flag.toggle("dry-run", "show the diff and change nothing");

    /** What every change reports in JSON, after its own fields. */
    private record Outcome(
            boolean dryRun, boolean changed, @Nullable Path backup, List<Plan.Size> files, String diff) {}

    private final Invocation call;

    private boolean confirmed;

    /** A change that was interrupted is finished first, so that the new one is planned on a whole state. */
    MemoryChange(Invocation call) {
        this.call = call;
        this.confirmed = call.has(Flag.YES);
        if (!call.has(DRY_RUN)) {
            Tables.preload(call.host().codexDir());
            call.run(ApplyPlan.FINISH);
        }
    }

    /** Whether the user is to be asked. */
    boolean asks() {
        return !confirmed && !call.has(DRY_RUN);
    }

    /** Notes that the user has agreed to each part already. */
    void confirmed() {
        confirmed = true;
    }

    /** Adds to the text report. Under {@code --json} it is shown only to someone who is about to be asked. */
    void show(String text) {
        if (text.isEmpty()) {
            return;
        }
        if (asks()) {
            call.console().note(text + "\n");
        } else if (!call.json()) {
            call.print(text + "\n");
        }
    }

    /** A word must be typed to confirm, unless it is empty. The details are what this verb adds to the JSON. */
    void make(Plan plan, String word, Record details) throws IOException {
        boolean dryRun = call.has(DRY_RUN);
        String diff = asks() || call.json() ? plan.diff() : "";
        show(diff);
        if (dryRun && !call.json() && !plan.isEmpty()) {
            // Line by line, since the diff of a large memory is megabytes.
            plan.diffLines().forEach(call::print);
            call.print("");
        }
        if (asks() && !plan.isEmpty()) {
            call.confirm("Go ahead with the " + plan.description() + "? It " + plan.savings() + ".", word);
        }
        Path backup =
                dryRun || plan.isEmpty() ? null : call.run(new ApplyPlan(plan)).backup();
        if (call.json()) {
            Reports.writeAsOne(
                    call.console().out(), details, new Outcome(dryRun, backup != null, backup, plan.sizes(), diff));
        } else if (plan.isEmpty()) {
            call.print("Nothing to do.");
        } else if (backup == null) {
            call.print("Dry run: the " + plan.description() + " " + plan.savings() + ". Nothing was changed.");
        } else {
            call.print("Done: the " + plan.description() + " " + plan.savings() + ".\nBackup: "
                    + call.host().abbreviate(backup.toString()) + "\nTo take it back: rollcall undo");
        }
    }
}
