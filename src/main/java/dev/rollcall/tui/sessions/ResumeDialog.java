package dev.rollcall.tui.sessions;

import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Dialog;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Scroller;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reports a session that has just been written, with one key to resume it and one to copy the command. */
public final class ResumeDialog implements Dialog {
    public static final Keymap<ResumeDialog> KEYS = Keymap.of("After a clone or a conversion", ResumeDialog.class)
            .on("r", "resume", "Resume the new session", ResumeDialog::resume)
            .on("y", "copy the command", "Copy the command that resumes it", done -> done.app.copy(done.command))
            .on("Enter", "close", "Close the report", done -> done.app.close(done));

    private final App app;
    private final String title;
    private final String command;
    private final Runnable resume;
    private final Scroller report = new Scroller();

    /** Makes the dialog; {@code resume} ends in {@link App#handOver}, or throws the reason why it cannot. */
    public ResumeDialog(App app, String title, List<Styled> lines, String command, Runnable resume) {
        this.app = app;
        this.title = title;
        this.command = command;
        this.resume = resume;
        List<Styled> all = new ArrayList<>(lines);
        all.addAll(List.of(Styled.EMPTY, Styled.of("$ ", Style.FAINT).add(command, Style.STRONG)));
        report.set(all);
    }

    private void resume() {
        resume.run();
        app.close(this);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public int height(int width) {
        return report.rows(width, 200);
    }

    @Override
    public void draw(Canvas canvas) {
        report.draw(canvas);
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(report);
    }
}
