package dev.rollcall.tui;

import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Confirm;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Keys;
import dev.rollcall.tui.app.Pager;
import dev.rollcall.tui.clone.CloneDialog;
import dev.rollcall.tui.clone.Fixes;
import dev.rollcall.tui.command.CommandLine;
import dev.rollcall.tui.convert.ConvertDialog;
import dev.rollcall.tui.disk.DiskActions;
import dev.rollcall.tui.disk.DiskPage;
import dev.rollcall.tui.handoff.HandoffForm;
import dev.rollcall.tui.handoff.HandoffPane;
import dev.rollcall.tui.handoff.HandoffTransfer;
import dev.rollcall.tui.memory.MemoryPane;
import dev.rollcall.tui.memory.MemoryReview;
import dev.rollcall.tui.memory.MemoryRules;
import dev.rollcall.tui.search.SearchPage;
import dev.rollcall.tui.sessions.Resume;
import dev.rollcall.tui.sessions.ResumeDialog;
import dev.rollcall.tui.sessions.SessionsPane;
import dev.rollcall.tui.turns.TranscriptPage;
import dev.rollcall.tui.turns.TurnsPane;
import java.util.List;

/** The key table, which feeds dispatch, the footer, the help and docs/keys.md. Each view keeps its own section. */
public final class KeyTable {
    public static final Keymap<App> SESSION = Keymap.of("On a session", App.class)
            .on("c", "clone", "Clone it, or the marked ones, with less to resume", CloneDialog::open)
            .on("v", "convert", "Convert it for Claude Code", ConvertDialog::open)
            .on("h", "handoff", "Save a handoff from it, after editing the draft", HandoffForm::open)
            .on("r", "resume", "Resume it in Codex", Resume::selected)
            .on("f", "", "Fix what its badge names: repair it, or make it visible in Codex", Fixes::open)
            .on(
                    "a",
                    "",
                    "Archive it or the marked ones, or bring them back",
                    app -> DiskActions.archive(app, app.targets()))
            .on("D", "", "Delete it or the marked ones, after a review", DiskActions::delete)
            .on("y", "", "Copy the command that resumes it", Resume::copyCommand);

    public static final Keymap<App> OUTSIDE_DIALOGS = Keymap.of("Outside dialogs", App.class)
            .on("1", "", "Go to Sessions", app -> app.desk().focus(0))
            .on("2", "", "Go to Turns", app -> app.desk().focus(1))
            .on("3", "", "Go to Memory", app -> app.desk().focus(2))
            .on("4", "", "Go to Handoff", app -> app.desk().focus(3))
            .on("Tab", "", "Go to the next pane", app -> app.desk().cycle(1))
            .on("Shift-Tab", "", "Go to the previous pane", app -> app.desk().cycle(-1))
            .on("S", "search", "Search every session, tool output included", SearchPage::open)
            .on("U", "disk", "Show what fills the disk", DiskPage::open)
            .on("+", "", "Zoom the pane, or stop zooming", app -> app.desk().zoom())
            .on("u", "", "Name the last change, and undo it", UndoAction::open)
            .on(":", "", "Type a command; the selected session is its default", CommandLine::open);

    private KeyTable() {}

    /** Every section, in the order of the docs. */
    public static List<Keymap<?>> all() {
        return List.of(
                Keys.EVERYWHERE,
                Keys.MOVING,
                OUTSIDE_DIALOGS,
                SESSION,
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
                ResumeDialog.KEYS);
    }
}
