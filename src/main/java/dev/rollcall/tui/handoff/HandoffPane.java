package dev.rollcall.tui.handoff;

import dev.rollcall.cli.HandoffText;
import dev.rollcall.handoff.HandoffStatus;
import dev.rollcall.handoff.ResumeHandoff;
import dev.rollcall.handoff.VerifyHandoff;
import dev.rollcall.handoff.bundle.State;
import dev.rollcall.handoff.bundle.Views;
import dev.rollcall.handoff.project.Drift;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Times;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Pager;
import dev.rollcall.tui.app.Pane;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Scroller;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The handoff of the selected session's project. */
public final class HandoffPane implements Pane {
    public static final Keymap<HandoffPane> KEYS = Keymap.of("Handoff", HandoffPane.class)
            .on(
                    "s Enter",
                    "save",
                    "Save a handoff from the selected session, after editing its draft",
                    pane -> HandoffForm.open(pane.app))
            .on("v", "verify", "Verify the handoff", HandoffPane::verify)
            .on(
                    "e",
                    "export",
                    "Export it as a ZIP file",
                    pane -> pane.app.open(HandoffTransfer.exporting(pane.app, pane.folder)))
            .on(
                    "i",
                    "import",
                    "Import a ZIP file",
                    pane -> pane.app.open(HandoffTransfer.importing(pane.app, pane.folder)))
            .on("y", "copy the prompt", "Copy the prompt that resumes the task", HandoffPane::copyPrompt);

    private final App app;
    private final Scroller text = new Scroller();
    private Path folder;
    private String badge = "";

    public HandoffPane(App app) {
        this.app = app;
        this.folder = app.host().workingDir();
        text.set(List.of(Styled.of("...", Style.FAINT)));
    }

    /** The folder of a session; the current one if it recorded none. */
    static Path folderOf(App app, Selection session) {
        return app.host().resolve(session.cwd());
    }

    @Override
    public void start() {
        changed();
    }

    @Override
    public void follow(Selection session) {
        if (!folderOf(app, session).equals(folder)) {
            folder = folderOf(app, session);
            show("", List.of(Styled.of("...", Style.FAINT)));
            changed();
        }
    }

    @Override
    public void changed() {
        app.run(new HandoffStatus(folder))
                .then(status -> show(needsAttention(status) ? "(!)" : "", lines(status)))
                .failed(problem -> show("", Styled.lines(problem.getMessage(), Style.FAINT)));
    }

    private void show(String newBadge, List<Styled> lines) {
        badge = newBadge;
        text.set(lines);
    }

    private static boolean needsAttention(HandoffStatus.Result status) {
        return !status.findings().isEmpty()
                || (status.drift() != null && status.drift().drifted());
    }

    private List<Styled> lines(HandoffStatus.Result status) {
        String project = app.host().abbreviate(status.project().toString());
        List<Styled> lines = new ArrayList<>();
        if (!status.active()) {
            lines.add(Styled.of("No handoff in " + project + "."));
            lines.add(Styled.of("s saves one from the selected session; i imports one.", Style.FAINT));
            return lines;
        }
        State state = status.state();
        Drift drift = status.drift();
        Styled verdict = Styled.of(project + "  ", Style.STRONG)
                .add(status.valid() ? "valid" : "NOT VALID", status.valid() ? Style.GOOD : Style.BAD);
        if (state == null || drift == null) {
            lines.add(verdict);
            section(lines, "Findings", status.findings(), Style.BAD);
            return lines;
        }
        String age = Times.parse(state.createdAt())
                .map(saved -> ", saved " + Units.age(saved, app.host().now()) + " ago")
                .orElse("");
        lines.add(verdict.add(status.valid() ? ", no secrets" : "")
                .add(drift.drifted() ? ", drifted" : ", no drift")
                .add(age, Style.FAINT));
        section(lines, "Possible secrets", status.findings(), Style.BAD);
        lines.add(Styled.of("Goal ", Style.HEADING).add(Cells.cut(state.task().goal(), 400)));
        section(
                lines,
                "Uncommitted or unpushed, so it does not travel",
                state.environment().leftBehind(),
                Style.WARN);
        section(lines, "Lacking here, or changed since", drift.missingWork(), Style.WARN);
        section(lines, "Next actions", state.task().nextActions(), Style.PLAIN);
        section(
                lines,
                "Evidence",
                state.task().validation().stream().map(Views::evidence).toList(),
                Style.PLAIN);
        section(lines, "Drift", drift.summary(), Style.WARN);
        section(lines, "Risks", state.task().risks(), Style.PLAIN);
        section(lines, "Unknown", state.task().unknowns(), Style.FAINT);
        return lines;
    }

    private static void section(List<Styled> lines, String title, List<?> entries, Style style) {
        if (!entries.isEmpty()) {
            lines.add(Styled.of(title, Style.HEADING));
            entries.forEach(entry -> lines.add(Styled.of("• " + Cells.cut(entry.toString(), 400), style)));
        }
    }

    private void verify() {
        app.run(new VerifyHandoff(folder, null))
                .logged("handoff", "verify")
                .in(folder)
                .then(result -> {
                    changed();
                    report(app, "Verified", HandoffText.verdict(result.findings()));
                });
    }

    private void copyPrompt() {
        app.run(new ResumeHandoff(folder, null))
                .logged("handoff", "resume", "--print-prompt")
                .in(folder)
                .then(result -> app.copy(result.prompt()));
    }

    static void report(App app, String title, String report) {
        app.open(new Pager(
                app,
                title,
                report.lines()
                        .map(line -> Styled.of(line, line.startsWith("WARNING") ? Style.WARN : Style.PLAIN))
                        .toList()));
    }

    @Override
    public String tab() {
        return "Handoff" + badge;
    }

    @Override
    public String title() {
        return "Handoff";
    }

    @Override
    public String status() {
        return text.status();
    }

    @Override
    public void draw(Canvas canvas) {
        text.draw(canvas);
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(text);
    }
}
