package dev.rollcall.tui.disk;

import dev.rollcall.disk.ArchiveSessions;
import dev.rollcall.disk.DeleteSessions;
import dev.rollcall.disk.PlanDelete;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Confirm;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.tui.sessions.SessionsPane;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What the keys that archive and delete do to the marked sessions, or else the selected one. */
public final class DiskActions {
    private DiskActions() {}

    /** Archives them or, if all are archived already, brings them back. */
    public static void archive(App app, List<Selection> targets) {
        View from = app.top();
        Set<String> archived = app.pane(SessionsPane.class).archived();
        boolean archive = !archived.containsAll(ids(targets));
        List<Styled> lines = new ArrayList<>();
        targets.forEach(target ->
                lines.add(Styled.of(target.reference() + "  ", Style.FAINT).add(Cells.cut(target.title(), 60))));
        lines.add(Styled.EMPTY);
        lines.add(Styled.of(
                archive
                        ? "Codex stops listing what is archived, subagents included. No space is freed."
                        : "Codex moves it back among its sessions, subagents included."));
        String verb = archive ? "Archive" : "Unarchive";
        app.open(new Confirm(
                app,
                verb + " " + Units.count(targets.size(), "session") + "?",
                lines,
                "",
                () -> app.run(new ArchiveSessions(ids(targets), archive))
                        .shown("Asking Codex")
                        .logged(words(verb.toLowerCase(Locale.ROOT), targets))
                        .then(moved -> {
                            from.clearMarks();
                            app.say(verb + "d " + Units.count(moved.size(), "session") + ". Press u to undo.");
                        })));
    }

    public static void delete(App app) {
        View from = app.top();
        List<Selection> targets = app.targets();
        app.await(new PlanDelete(ids(targets)), "Checking", plan -> {
            List<Styled> lines = new ArrayList<>();
            for (String line : plan.preview()) {
                lines.add(Styled.of(
                        line, lines.isEmpty() ? Style.BAD : line.startsWith(" ") ? Style.PLAIN : Style.STRONG));
            }
            app.open(new Confirm(
                    app,
                    "Delete " + plan.summary() + "?",
                    lines,
                    "delete",
                    () -> app.run(new DeleteSessions(plan.threadIds()))
                            .shown("Deleting")
                            .logged(words("delete", targets))
                            .then(done -> {
                                from.clearMarks();
                                app.say("Deleted " + done.summary() + ".");
                            })));
        });
    }

    private static List<String> ids(List<Selection> targets) {
        return targets.stream().map(Selection::id).toList();
    }

    private static List<String> words(String verb, List<Selection> targets) {
        return Stream.concat(Stream.of(verb), targets.stream().map(Selection::reference))
                .toList();
    }
}
