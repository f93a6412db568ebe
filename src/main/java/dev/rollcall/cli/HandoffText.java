package dev.rollcall.cli;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.handoff.ExportHandoff;
import dev.rollcall.handoff.HandoffStatus;
import dev.rollcall.handoff.ImportHandoff;
import dev.rollcall.handoff.ResumeHandoff;
import dev.rollcall.handoff.SaveHandoff;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.bundle.Finding;
import dev.rollcall.handoff.bundle.State;
import dev.rollcall.handoff.bundle.Views;
import dev.rollcall.handoff.project.Drift;
import dev.rollcall.handoff.project.Storage;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Shell;
import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The results of handoff commands, in words. The app shows them too. */
public final class HandoffText {
    private static final int SUMMARY_CELLS = 200;

    private HandoffText() {}

    public static String saved(SaveHandoff.Result result) {
        Draft task = result.state().task();
        return "Saved: " + result.path() + "\nGoal: " + Cells.cut(task.goal(), SUMMARY_CELLS)
                + (result.redacted() == 0
                        ? ""
                        : "\nRedacted " + Units.count(result.redacted(), "possible secret") + ".")
                + list("\nUnknown:", task.unknowns())
                + leftBehind(result.leftBehind());
    }

    public static String exported(ExportHandoff.Result result) {
        return "Exported: " + requireNonNullElse(result.path(), "standard output") + leftBehind(result.leftBehind());
    }

    public static String imported(ImportHandoff.Result result) {
        String next = !result.activated()
                ? "It is not active. To use it: rollcall handoff import --activate "
                        + Shell.quote(result.path().toString())
                : "Continue with: "
                        + requireNonNullElse(
                                result.resumeCommand(), "codex \"$(rollcall handoff resume --print-prompt)\"");
        return "Imported: " + result.path() + "\nGoal: " + Cells.cut(result.goal(), SUMMARY_CELLS) + "\n"
                + drift(result.drift()) + "\n" + next;
    }

    public static String verdict(List<Finding> findings) {
        return findings.isEmpty() ? "Valid: true" : "Valid: false\n" + Finding.list(findings);
    }

    static String status(HandoffStatus.Result status) {
        StringJoiner lines = new StringJoiner("\n");
        State state = status.state();
        if (state != null) {
            lines.add("Handoff: " + state.id() + ", saved " + state.createdAt());
            lines.add("Goal: " + Cells.cut(state.task().goal(), SUMMARY_CELLS));
        }
        lines.add(status.active() ? verdict(status.findings()) : "No active handoff in " + status.project() + ".");
        if (status.drift() != null) {
            lines.add(drift(status.drift()));
        }
        if (!status.snapshots().isEmpty()) {
            lines.add("Also kept: " + Units.count(status.snapshots().size(), "snapshot") + " in " + Storage.NAME
                    + "/snapshots");
        }
        return lines.toString();
    }

    static String resumed(ResumeHandoff.Result result) {
        if (result.state() == null || result.drift() == null) {
            return result.prompt();
        }
        Draft task = result.state().task();
        List<String> checks = new ArrayList<>();
        for (Draft.Evidence evidence : task.validation()) {
            checks.add(Views.evidence(evidence));
        }
        return "Goal: " + task.goal()
                + list("\nLater instructions:", task.instructions())
                + list("\nNext actions:", task.nextActions())
                + list("\nValidation:", checks)
                + list("\nRisks:", task.risks())
                + "\n" + drift(result.drift());
    }

    private static String drift(Drift drift) {
        return (drift.drifted() ? "Drift:" + list("", drift.summary()) : "Drift: none")
                + list(
                        "\n\nWARNING: this checkout lacks uncommitted or unpushed work, or has changed it since:",
                        drift.missingWork());
    }

    private static String leftBehind(List<String> work) {
        return list("\n\nWARNING: uncommitted or unpushed work does not travel. Commit and push it, or copy it:", work);
    }

    private static String list(String title, List<String> entries) {
        StringJoiner list = new StringJoiner("\n  - ", title + "\n  - ", "").setEmptyValue("");
        for (String entry : entries) {
            list.add(entry.replace("\n", "\n    "));
        }
        return list.toString();
    }
}
