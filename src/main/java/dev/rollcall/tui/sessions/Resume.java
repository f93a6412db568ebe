package dev.rollcall.tui.sessions;

import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.Summary;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Selection;
import java.io.File;
import java.util.Set;

/** Resumes a session in Codex. */
public final class Resume {
    private static final Set<HiddenReason> NOT_RESUMABLE =
            Set.of(HiddenReason.BARE, HiddenReason.ARCHIVED, HiddenReason.SUBAGENT);

    private Resume() {}

    public static void selected(App app) {
        Selection session = app.selected();
        HiddenReason hidden = app.pane(SessionsPane.class)
                .summary(session.id())
                .map(Summary::hiddenReason)
                .orElse(null);
        if (hidden != null && NOT_RESUMABLE.contains(hidden)) {
            throw Problem.refused(hidden.description()).next("Press f first.");
        }
        inCodex(app, session.id(), session.cwd());
    }

    /** Gives the terminal to Codex, in the session's own folder if that is still there. */
    public static void inCodex(App app, String threadId, String folder) {
        ProcessBuilder codex = CodexProgram.process(app.host(), "resume", threadId);
        app.handOver(new File(folder).isDirectory() ? codex.directory(new File(folder)) : codex);
    }

    public static void copyCommand(App app) {
        app.copy(CodexProgram.resumeCommand(app.host(), app.selected().id()));
    }
}
