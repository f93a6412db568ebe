package dev.rollcall.tui;

import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.screen.Key;
import java.util.ArrayList;
import java.util.List;

/** The key table, which feeds dispatch, the footer, the help and docs/keys.md. */
final class Keys {
    static final Keymap<Movable> MOVING = Keymap.of("Moving", Movable.class)
            .on("Down j", "", "Down one row", list -> list.move(1))
            .on("Up k", "", "Up one row", list -> list.move(-1))
            .on("PgDn Ctrl-F", "", "Down one page", list -> list.move(list.page()))
            .on("PgUp Ctrl-B", "", "Up one page", list -> list.move(-list.page()))
            .on("g Home", "", "To the top", list -> list.move(-Integer.MAX_VALUE))
            .on("G End", "", "To the end", list -> list.move(Integer.MAX_VALUE));

    static final Keymap<App> SESSION = Keymap.of("On a session", App.class)
            .on("c", "clone", "Clone it, or the marked ones, with less to resume", CloneDialog::open)
            .on("v", "convert", "Convert it for Claude Code", ConvertDialog::open)
            .on("h", "handoff", "Save a handoff from it, after editing the draft", HandoffForm::open)
            .on("r", "resume", "Resume it in Codex", SessionActions::resume)
            .on("f", "", "Fix what its badge names: repair it, or make it visible in Codex", SessionActions::fix)
            .on("a", "", "Archive it or the marked ones, or bring them back", DiskActions::archive)
            .on("D", "", "Delete it or the marked ones, after a review", DiskActions::delete)
            .on("y", "", "Copy the command that resumes it", SessionActions::copy);

    static final Keymap<App> OUTSIDE_DIALOGS = Keymap.of("Outside dialogs", App.class)
            .on("1", "", "Go to Sessions", app -> app.desk().focus(0))
            .on("2", "", "Go to Turns", app -> app.desk().focus(1))
            .on("3", "", "Go to Memory", app -> app.desk().focus(2))
            .on("4", "", "Go to Handoff", app -> app.desk().focus(3))
            .on("Tab", "", "Go to the next pane", app -> app.desk().cycle(1))
            .on("Shift-Tab", "", "Go to the previous pane", app -> app.desk().cycle(-1))
            .on("S", "search", "Search every session, tool output included", SearchPage::open)
            .on("U", "disk", "Show what fills the disk", DiskPage::open)
            .on("+", "", "Zoom the pane, or stop zooming", app -> app.desk().zoom())
            .on("u", "", "Name the last change, and undo it", SessionActions::undo)
            .on(":", "", "Type a command; the selected session is its default", CommandLine::open);

    static final Keymap<App> EVERYWHERE = Keymap.of("Everywhere", App.class)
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

    private Keys() {}

    /** Every section, in the order of the docs. */
    static List<Keymap<?>> all() {
        return List.of(
                EVERYWHERE,
                MOVING,
                OUTSIDE_DIALOGS,
                SESSION,
                // One line for each view.
                SessionsPane.KEYS,
                TurnsPane.KEYS,
                TranscriptPage.KEYS,
                CloneDialog.KEYS,
                HandoffPane.KEYS,
                HandoffForm.KEYS,
                HandoffTransfer.KEYS,
                MemoryPane.KEYS,
                MemoryReview.KEYS,
                MemoryRules.KEYS,
                SearchPage.KEYS,
                DiskPage.KEYS,
                Pager.KEYS,
                Confirm.KEYS,
                ConvertDialog.KEYS,
                Resume.KEYS);
    }

    /** The sections that apply to the view on top. Of two that bind a key, the earlier wins. */
    static List<Active> active(App app) {
        View view = app.top();
        List<Active> active = new ArrayList<>();
        active.add(new Active(view.keys(), view));
        if (view.selection().isPresent() && !(view instanceof Dialog)) {
            active.add(new Active(SESSION, app));
        }
        view.movable().ifPresent(movable -> active.add(new Active(MOVING, movable)));
        if (!(view instanceof Dialog)) {
            active.add(new Active(OUTSIDE_DIALOGS, app));
        }
        active.add(new Active(EVERYWHERE, app));
        return active;
    }

    static void dispatch(App app, Key key) {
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
