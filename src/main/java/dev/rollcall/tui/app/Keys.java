package dev.rollcall.tui.app;

import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.screen.Key;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the sections of the key table that apply to the view on top.
 *
 * @param onSession the keys of any pane or page that is on a session
 * @param outsideDialogs the keys of every pane and page
 */
public record Keys(Keymap<App> onSession, Keymap<App> outsideDialogs) {
    public static final Keymap<Movable> MOVING = Keymap.of("Moving", Movable.class)
            .on("Down j", "", "Down one row", list -> list.move(1))
            .on("Up k", "", "Up one row", list -> list.move(-1))
            .on("PgDn Ctrl-F", "", "Down one page", list -> list.move(list.page()))
            .on("PgUp Ctrl-B", "", "Up one page", list -> list.move(-list.page()))
            .on("g Home", "", "To the top", list -> list.move(-Integer.MAX_VALUE))
            .on("G End", "", "To the end", list -> list.move(Integer.MAX_VALUE));

    public static final Keymap<App> EVERYWHERE = Keymap.of("Everywhere", App.class)
            .on("Esc", "", "Go back; it never quits", app -> app.desk().back())
            .on("x", "", "Cancel the running job", app -> app.tasks().cancel())
            .on(
                    "Ctrl-C",
                    "",
                    "Cancel the running job, or else quit",
                    app -> app.tasks().foremost().ifPresentOrElse(Task::cancel, app::stop))
            .on(
                    "Ctrl-Z",
                    "",
                    "Suspend; fg brings the app back",
                    app -> app.monitor().suspend())
            .on(
                    "Ctrl-L",
                    "",
                    "Repaint the screen",
                    app -> app.monitor().display().invalidate())
            .on("? F1", "keys", "Show the keys", KeyHelp::open)
            .on("q", "quit", "Quit", App::quit);

    /** A section, with what its keys act on just now. */
    record Active(Keymap<?> keymap, Object target) {}

    /** The sections that apply to the view on top. Of two that bind a key, the earlier wins. */
    List<Active> active(App app) {
        View view = app.top();
        List<Active> active = new ArrayList<>();
        active.add(new Active(view.keys(), view));
        if (view.selection().isPresent() && !(view instanceof Dialog)) {
            active.add(new Active(onSession, app));
        }
        view.movable().ifPresent(movable -> active.add(new Active(MOVING, movable)));
        if (!(view instanceof Dialog)) {
            active.add(new Active(outsideDialogs, app));
        }
        active.add(new Active(EVERYWHERE, app));
        return active;
    }

    void dispatch(App app, Key key) {
        Prompt prompt = app.prompt().orElse(null);
        if (prompt != null ? prompt.input(key) : app.top().input(key)) {
            return;
        }
        for (Active section : active(app)) {
            boolean applies = prompt == null || section.keymap == MOVING || section.keymap == EVERYWHERE;
            if (applies && section.keymap.press(key, section.target)) {
                return;
            }
        }
        if (key.isPaste()) {
            app.say("Pasted text is never taken for keys. Press / or : first.");
        }
    }
}
