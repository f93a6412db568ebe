package dev.rollcall.disk;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.json.Json;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Summary;
import dev.rollcall.store.Journal;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Has Codex archive sessions with their subagents, or bring them back. Returns the threads that were moved: one that
 * is already where it should be is left alone.
 *
 * @param archived where they should be afterwards
 */
public record ArchiveSessions(List<String> sessions, boolean archived) implements Command<List<Affected>> {
    /** Its name in the undo journal. */
    public static final String KIND = "archive";

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public List<Affected> run(Job job) throws IOException {
        List<Affected> moved = new ArrayList<>();
        try {
            move(job, moved);
        } finally {
            record(moved, job.host());
        }
        return moved;
    }

    private void move(Job job, List<Affected> moved) throws IOException {
        Choice choice = new Choice(sessions, job);
        List<Summary> threads = choice.threads();
        threads.removeIf(thread -> thread.archived() == archived);
        if (!threads.isEmpty()) {
            choice.check(threads);
            choice.ask(
                    archived ? "thread/archive" : "thread/unarchive",
                    threads,
                    thread -> moved.add(Affected.of(thread)));
        }
    }

    private void record(List<Affected> moved, Host host) throws IOException {
        if (!moved.isEmpty()) {
            String what = "\"" + Cells.cut(moved.get(0).title(), 50) + "\""
                    + (moved.size() > 1 ? " and " + (moved.size() - 1) + " more" : "");
            List<Json> ids =
                    moved.stream().map(thread -> Json.of(thread.threadId())).toList();
            Journal.of(host)
                    .add(
                            KIND,
                            (archived ? "archive " : "unarchive ") + what,
                            Json.OBJECT.with("threadIds", Json.array(ids)).with("archived", archived));
        }
    }

    /** Moves back those of a change's threads that still exist. */
    public static void undo(Journal.Change change, Job job) throws IOException {
        List<String> ids = change.details().get("threadIds").elements().stream()
                .map(Json::text)
                .filter(Catalog.of(job).ids()::contains)
                .toList();
        if (!ids.isEmpty()) {
            new ArchiveSessions(ids, !change.details().get("archived").isTrue()).move(job, new ArrayList<>());
        }
    }
}
