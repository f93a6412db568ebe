package dev.rollcall.tui;

import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.Summary;
import dev.rollcall.store.Journal;
import dev.rollcall.text.Units;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.undo.LastChange;
import dev.rollcall.undo.Undo;
import java.io.File;
import java.util.List;

/** What the keys do to the selected session, and undo. */
final class SessionActions {
    private SessionActions() {}

    static void resume(App app) {
        Selection session = app.selected();
        HiddenReason hidden = app.pane(SessionsPane.class)
                .summary(session.id())
                .map(Summary::hiddenReason)
                .orElse(null);
        if (hidden != null
                && hidden != HiddenReason.UNREGISTERED
                && hidden != HiddenReason.EXEC
                && hidden != HiddenReason.PROVIDER) {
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

    static void undo(App app) {
        app.run(new LastChange()).then(last -> {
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
