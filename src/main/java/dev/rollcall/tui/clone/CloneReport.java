package dev.rollcall.tui.clone;

import dev.rollcall.clone.CloneResult;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.tui.sessions.Resume;
import dev.rollcall.tui.sessions.ResumeDialog;
import dev.rollcall.tui.sessions.SessionsPane;
import java.util.ArrayList;
import java.util.List;

/** What follows a clone, a repair or any other new copy. */
final class CloneReport {
    private CloneReport() {}

    /** Says what was written, moves the cursor to the last of it, and offers to resume that. */
    static void open(App app, List<CloneResult> clones) {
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
        CloneResult last = clones.getLast();
        if (!last.registered()) {
            lines.add(Styled.of("Codex will list a clone once it has been resumed.", Style.FAINT));
        }
        app.pane(SessionsPane.class).select(last.clonedThreadId());
        app.open(new ResumeDialog(
                app,
                "Wrote " + Units.count(clones.size(), "clone"),
                lines,
                CodexProgram.resumeCommand(app.host(), last.clonedThreadId()),
                () -> Resume.inCodex(app, last.clonedThreadId(), last.cwd())));
    }
}
