package dev.rollcall.tui.clone;

import dev.rollcall.bus.Problem;
import dev.rollcall.clone.Doctor;
import dev.rollcall.clone.Finding;
import dev.rollcall.clone.RepairSession;
import dev.rollcall.clone.RevealSession;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.Summary;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Confirm;
import dev.rollcall.tui.app.Pager;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.disk.DiskActions;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.tui.sessions.SessionsPane;
import java.util.ArrayList;
import java.util.List;

/** Fixes what a session's badge names. */
public final class Fixes {
    private static final int MOST_FINDINGS = 50;

    private Fixes() {}

    /** Repairs a damaged session, or else makes a hidden one visible. */
    public static void open(App app) {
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
                        .then(copy -> CloneReport.open(app, List.of(copy)))));
    }

    private static void reveal(App app, Selection session) {
        HiddenReason reason = app.pane(SessionsPane.class)
                .summary(session.id())
                .map(Summary::hiddenReason)
                .orElseThrow(() -> Problem.usage("There is nothing to fix: it is healthy, and Codex lists it."));
        if (reason == HiddenReason.ARCHIVED) {
            DiskActions.archive(app, List.of(session));
            return;
        }
        String remedy = switch (reason) {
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
                                CloneReport.open(app, List.of(result.copy()));
                            } else {
                                app.say("Codex now lists it.");
                            }
                        })));
    }
}
