package dev.rollcall.tui;

import dev.rollcall.bus.Problem;
import dev.rollcall.clone.CloneResult;
import dev.rollcall.clone.Doctor;
import dev.rollcall.clone.Finding;
import dev.rollcall.clone.RepairSession;
import dev.rollcall.clone.RevealSession;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.Summary;
import dev.rollcall.store.Journal;
import dev.rollcall.text.Units;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.undo.LastChange;
import dev.rollcall.undo.Undo;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the keys do to the selected session, and undo. */
final class SessionActions {
    private static final int MOST_FINDINGS = 50;
    private static final Set<HiddenReason> NOT_RESUMABLE =
            Set.of(HiddenReason.BARE, HiddenReason.ARCHIVED, HiddenReason.SUBAGENT);

    private SessionActions() {}

    static void resume(App app) {
        Selection session = app.selected();
        HiddenReason hidden = app.pane(SessionsPane.class)
                .summary(session.id())
                .map(Summary::hiddenReason)
                .orElse(null);
        if (hidden != null && NOT_RESUMABLE.contains(hidden)) {
            throw Problem.refused(hidden.description()).next("Press f first.");
        }
        resume(app, session.id(), session.cwd());
    }

    /** Gives the terminal to Codex, in the session's own folder if that is still there. */
    static void resume(App app, String threadId, String folder) {
        ProcessBuilder codex = CodexProgram.process(app.host(), "resume", threadId);
        app.handOver(new File(folder).isDirectory() ? codex.directory(new File(folder)) : codex);
    }

    static void copy(App app) {
        app.copy(CodexProgram.resumeCommand(app.host(), app.selected().id()));
    }

    /** Repairs a damaged session, or else makes a hidden one visible. */
    static void fix(App app) {
        app.await(new Doctor(app.selected().id()), "Examining", report -> {
            List<Finding> damage = report.findings().stream()
                    .filter(finding -> finding.kind().isDamage())
                    .toList();
            if (damage.isEmpty()) {
                reveal(app, app.selected());
            } else {
                repair(app, app.selected(), damage);
            }
        });
    }

    private static void repair(App app, Selection session, List<Finding> damage) {
        List<Styled> lines = new ArrayList<>();
        String effect = "";
        for (Finding finding : damage.subList(0, Math.min(damage.size(), MOST_FINDINGS))) {
            if (!finding.effect().equals(effect)) {
                effect = finding.effect();
                lines.add(Styled.of(effect, Style.BAD));
            }
            lines.add(Styled.of("  line " + finding.line() + ": ", Style.FAINT).add(finding.message()));
        }
        if (damage.size() > MOST_FINDINGS) {
            lines.add(Styled.of("  and " + (damage.size() - MOST_FINDINGS) + " more", Style.FAINT));
        }
        if (damage.stream().allMatch(finding -> finding.fix().isEmpty())) {
            app.open(new Pager(app, "It cannot be repaired", lines));
            return;
        }
        lines.addAll(List.of(Styled.EMPTY, Styled.of("A mended copy is written. The session itself stays as it is.")));
        app.open(new Confirm(
                app,
                "Repair: " + session.title(),
                lines,
                "",
                () -> app.run(new RepairSession(session.id()))
                        .shown("Repairing")
                        .logged("repair", session.reference())
                        .then(copy -> report(app, List.of(copy)))));
    }

    private static void reveal(App app, Selection session) {
        HiddenReason reason = app.pane(SessionsPane.class)
                .summary(session.id())
                .map(Summary::hiddenReason)
                .orElseThrow(() -> Problem.usage("There is nothing to fix: it is healthy, and Codex lists it."));
        String remedy = switch (reason) {
            case ARCHIVED -> "Codex is asked to unarchive it.";
            case UNREGISTERED -> "Codex is asked to register it.";
            case FOLDER_MOVED ->
                "An untrimmed copy is written for "
                        + app.host().abbreviate(app.host().workingDir().toString()) + ".";
            default -> "An untrimmed copy is written, as an ordinary session for the configured provider.";
        };
        app.open(new Confirm(
                app,
                "Make visible: " + session.title(),
                List.of(Styled.of(reason.description()), Styled.of(remedy)),
                "",
                () -> app.run(new RevealSession(session.id()))
                        .shown("Making it visible")
                        .logged("reveal", session.reference())
                        .then(result -> {
                            if (result.copy() != null) {
                                report(app, List.of(result.copy()));
                            } else {
                                app.say("Codex now lists it.");
                            }
                        })));
    }

    /** Says what was written, moves the cursor to the last of it, and offers to resume that. */
    static void report(App app, List<CloneResult> clones) {
        List<Styled> lines = new ArrayList<>();
        for (CloneResult clone : clones) {
            lines.add(Styled.of(clone.cloneThreadName(), Style.STRONG));
            lines.add(Styled.of("  " + Units.tokens(clone.tokensBefore(), clone.tokensBeforeRecorded()) + " → ")
                    .add(Units.tokens(clone.tokensAfter(), false), Style.GOOD)
                    .add(" tokens on resume, " + Units.bytes(clone.statistics().originalSizeBytes()) + " → "
                            + Units.bytes(clone.statistics().outputSizeBytes()) + " on disk")
                    .add(
                            clone.mended().isEmpty()
                                    ? ""
                                    : ", " + Units.count(clone.mended().size(), "fault") + " mended"));
        }
        CloneResult last = clones.get(clones.size() - 1);
        if (!last.registered()) {
            lines.add(Styled.of("Codex will list a clone once it has been resumed.", Style.FAINT));
        }
        app.pane(SessionsPane.class).select(last.clonedThreadId());
        app.open(new Resume(
                app,
                "Wrote " + Units.count(clones.size(), "clone"),
                lines,
                CodexProgram.resumeCommand(app.host(), last.clonedThreadId()),
                () -> resume(app, last.clonedThreadId(), last.cwd())));
    }

    static void undo(App app) {
        app.await(new LastChange(), "Looking", last -> {
            Journal.Change change = last.orElseThrow(() -> Problem.usage("There is nothing to undo."));
            String what = change.description() + ", "
                    + Units.age(change.at(), app.host().now()) + " ago";
            app.open(new Confirm(
                    app,
                    "Undo the last change?",
                    List.of(Styled.of(what)),
                    "",
                    () -> app.run(new Undo(change.id()))
                            .shown("Undoing")
                            .logged("undo")
                            .then(undone -> app.say("Undone: " + undone.description()))));
        });
    }
}
