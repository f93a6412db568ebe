package dev.rollcall.bench;

import static dev.rollcall.bench.Step.key;
import static dev.rollcall.bench.Step.text;
import static dev.rollcall.tui.KeyTable.OUTSIDE_DIALOGS;
import static dev.rollcall.tui.KeyTable.SESSION;
import static dev.rollcall.tui.app.Keys.EVERYWHERE;
import static dev.rollcall.tui.app.Keys.MOVING;

import dev.rollcall.tui.app.Confirm;
import dev.rollcall.tui.app.Pager;
import dev.rollcall.tui.clone.CloneDialog;
import dev.rollcall.tui.convert.ConvertDialog;
import dev.rollcall.tui.disk.DiskPage;
import dev.rollcall.tui.handoff.HandoffForm;
import dev.rollcall.tui.handoff.HandoffPane;
import dev.rollcall.tui.handoff.HandoffTransfer;
import dev.rollcall.tui.memory.MemoryPane;
import dev.rollcall.tui.memory.MemoryReview;
import dev.rollcall.tui.memory.MemoryRules;
import dev.rollcall.tui.search.SearchPage;
import dev.rollcall.tui.sessions.ResumeDialog;
import dev.rollcall.tui.sessions.SessionsPane;
import dev.rollcall.tui.turns.TranscriptPage;
import dev.rollcall.tui.turns.TurnsPane;
import java.util.List;

/** Two walks through the app, which between them press every key of the key table. */
final class Walks {
    /** Puts the cursor on the home's largest session, which has a subagent. */
    private static final String FIND = "/ {id} Esc";

    static final List<Step> ON_SESSIONS = List.of(
            key("Sort", SessionsPane.KEYS, "s", "by tokens"),
            key(SessionsPane.KEYS, ".", "Sessions in "),
            key(SessionsPane.KEYS, "H", "that Codex hides"),
            key(SessionsPane.KEYS, "Esc m", "is measured"),
            key(SessionsPane.KEYS, "/", "Esc clears"),
            text("Filter, for each key", "e", "/e"),
            key(EVERYWHERE, "Esc Space Esc", "Enter turns"),
            key(SessionsPane.KEYS, FIND + " Right", "└ "),
            key(SessionsPane.KEYS, "Left", "(+1"),
            key(OUTSIDE_DIALOGS, "+", "Enter turns"),
            key(EVERYWHERE, "+ Ctrl-L", "Activity"),
            key("Suspend and come back", EVERYWHERE, "Ctrl-Z", "Activity"),
            key("Lend the terminal to Codex and take it back", SESSION, "r", "that-ends resume"),
            key(SESSION, "y", "Copied"),
            key("Examine a session", SESSION, "f", "nothing to fix"),
            key("Open the turns", SessionsPane.KEYS, "Enter", "p pin"),
            key("Pin a turn", TurnsPane.KEYS, "p", "[pin]"),
            key("Drop a turn", TurnsPane.KEYS, "d", "[drop]"),
            key(TurnsPane.KEYS, "d /", "Esc clears"),
            key("Read a turn", TurnsPane.KEYS, "Esc Enter", "Turn 1/"),
            key("Read the next", TranscriptPage.KEYS, "]", "Turn 2/"),
            key(TranscriptPage.KEYS, "[", "Turn 1/"),
            key(TranscriptPage.KEYS, "J", "Turn 1/"),
            key(TranscriptPage.KEYS, "K", "Turn 1/"),
            key(TranscriptPage.KEYS, "] [ Enter", "Turn 1/"),
            key("Unfold all output", TranscriptPage.KEYS, "] [ z", "Turn 1/"),
            key(TranscriptPage.KEYS, "Space", "next turn"),
            key(TranscriptPage.KEYS, "/", "other turns"),
            text("Find in the transcript, for each key", "e", "/e"),
            key(TranscriptPage.KEYS, "Enter n", "/e"),
            key(TranscriptPage.KEYS, "N", "/e"),
            text("Look through every turn", "/ xyzzy Enter", "No turn holds"),
            key(OUTSIDE_DIALOGS, "1", "[1 Sessions]"),
            key(OUTSIDE_DIALOGS, "2", "[2 Turns]"),
            key(OUTSIDE_DIALOGS, "Tab", "[3 Memory"),
            key(OUTSIDE_DIALOGS, "Shift-Tab", "[2 Turns]"),
            key("Open the clone dialog", SESSION, "1 c", "on resume    "),
            key(CloneDialog.KEYS, "y", "Copied"),
            key(CloneDialog.KEYS, "Tab", ">Budget"),
            text("Type a budget, for each key", "90 %", "--budget 90%"),
            key("Write the clone", CloneDialog.KEYS, "Ctrl-U Enter", "Wrote 1 clone"),
            key(ResumeDialog.KEYS, "y", "Copied"),
            key(ResumeDialog.KEYS, "Enter", "Enter turns"),
            key(OUTSIDE_DIALOGS, "u", "Undo the last"),
            key(Confirm.KEYS, "n", "Enter turns"),
            key("Undo it", Confirm.KEYS, "u Enter", "Undone"),
            // The name must be no word of the sources, from which the other titles are cut.
            text("Clone at the `:` line", FIND + " : clone+Space+--name+Space+Quixotic Enter", "Wrote \"Quixotic\""),
            text("", "Esc / Quixotic", "/Quixotic 1/1"),
            key(SESSION, "Enter a", "Archive 1 session?"),
            key("Archive a clone", Confirm.KEYS, "Enter", "Archived 1"),
            key("Review deleting it", SESSION, "D", "Type \"delete\""),
            key("Delete it", Confirm.KEYS, "delete Enter", "Deleted"),
            key(SessionsPane.KEYS, "Esc " + FIND + " Space", "1 marked"),
            key("Open the convert dialog", SESSION, "Esc " + FIND + " v", "On resume"),
            key("Convert", ConvertDialog.KEYS, "Enter", "Converted"),
            key(ResumeDialog.KEYS, "r", "$ claude --resume"),
            key("Draft a handoff", SESSION, "h", "Ctrl-S"),
            key(OUTSIDE_DIALOGS, "Esc 4", "[4 Handoff"),
            key("Draft it in its pane", HandoffPane.KEYS, "s", "Ctrl-S"),
            key("Save the handoff", HandoffForm.KEYS, "Ctrl-S", "Handoff saved"),
            key("Verify it", HandoffPane.KEYS, "Esc v", "Valid"),
            key("Copy its prompt", HandoffPane.KEYS, "Esc y", "Copied"),
            key(HandoffPane.KEYS, "Esc e", "Export the handoff"),
            key("Export it", HandoffTransfer.KEYS, "Ctrl-U ~/walk.zip Enter", "Handoff exported"),
            key(HandoffPane.KEYS, "Esc i", "Import a handoff"),
            key("Import it", HandoffTransfer.KEYS, "Ctrl-U ~/walk.zip Enter", "Handoff imported"),
            key(OUTSIDE_DIALOGS, "Esc 1 :", "Tab completes"),
            text("Complete a command", "li Tab", ":list"),
            text("Run it", "Enter", "rollcall list"),
            key(Pager.KEYS, "Enter", "Enter turns"),
            key("Open the search", OUTSIDE_DIALOGS, "S", "Search everything"),
            text("Search", "zephyri", MadeHome.RARE_WORD),
            key("Search prompts alone", SearchPage.KEYS, "Tab", "Search prompts"),
            key("Search this folder alone", SearchPage.KEYS, "Shift-Tab", "Search prompts in"),
            key("Read at the hit", SearchPage.KEYS, "Enter", "next turn"),
            key(EVERYWHERE, "Esc Esc U+x", "Cancelled"),
            key("Show disk usage", OUTSIDE_DIALOGS, "Esc U", "would save"),
            key("Measure it again", DiskPage.KEYS, "m", "would save"),
            key(DiskPage.KEYS, "s", "by what a clone saves"),
            key(DiskPage.KEYS, "Enter", "AGE SESSION"),
            key(DiskPage.KEYS, "Left", "COUNT PROJECT"),
            key(DiskPage.KEYS, "p", "AGE SESSION"),
            key(DiskPage.KEYS, "Space", "1 marked"),
            key(DiskPage.KEYS, "/", "Esc clears"),
            key(EVERYWHERE, "Esc ?", "Enter close"),
            key(MOVING, "G", " end "),
            key(MOVING, "PgUp", " 0% "),
            key(MOVING, "PgDn", " end "),
            key(MOVING, "Up", "% ═"),
            key(MOVING, "g", " 0% "),
            key(Pager.KEYS, "/", "Esc clears"),
            key(Pager.KEYS, "the Enter n", "/the"),
            key(Pager.KEYS, "N", "/the"),
            key(Pager.KEYS, "y", "Copied"),
            key("Quit", EVERYWHERE, "Esc q", ""));

    static final List<Step> ON_MEMORY = List.of(
            key("Open the pane", OUTSIDE_DIALOGS, "3", "CITED"),
            key("Move the selection", MOVING, "j", " 2/"),
            key("Read a thread", MemoryPane.KEYS, "Enter", "Enter close"),
            key(MemoryPane.KEYS, "Esc /", "Esc clears"),
            key("Show what is injected", MemoryPane.KEYS, "Esc i", "═ rollcall memory audit"),
            key("Show the schedule", MemoryPane.KEYS, "Esc T", "═ rollcall memory schedule"),
            key("Review duplicates", MemoryPane.KEYS, "Esc d", "Memory: dedupe"),
            key("Review compressing", MemoryPane.KEYS, "Esc c", "Memory: compress"),
            key("The same with a stand-in for Codex", MemoryPane.KEYS, "Esc C", "Memory: compress"),
            key(MemoryPane.KEYS, "Esc Space", "1 marked"),
            key("Review a trim", MemoryPane.KEYS, "Space t", "The trim of 2"),
            key("Leave a part out", MemoryReview.KEYS, "Space", "The trim of 1"),
            key("Review forgetting", MemoryPane.KEYS, "Esc f", "removal of 2"),
            key(MemoryReview.KEYS, "J", "Memory: forget"),
            key(MemoryReview.KEYS, "K", "Memory: forget"),
            key(MemoryReview.KEYS, "Enter", "Type \"forget\""),
            key("Forget", Confirm.KEYS, "forget Enter", "u undoes it"),
            key(MemoryPane.KEYS, "a", "Rule:"),
            key("Add a rule", Confirm.KEYS, "Weigh Enter Enter", "the addition of"),
            key("List the rules", MemoryPane.KEYS, "R", "INJECTED RULE"),
            key(MemoryRules.KEYS, "a", "Rule:"),
            key(MemoryRules.KEYS, "Esc e", "Rule:"),
            key("Review retiring one", MemoryRules.KEYS, "Esc r", "Enter goes ahead"),
            key("Quit", EVERYWHERE, "Esc Ctrl-C", ""));

    private Walks() {}
}
