package dev.rollcall.session;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.json.Json;
import dev.rollcall.store.Journal;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Has Codex move sessions with their subagents into its archive or out of it, in a way that can be undone. */
public final class Archive {
    /** Its name in the undo journal. */
    public static final String KIND = "archive";

    private Archive() {}

    /** Returns the threads that were moved: one that is already where it should be is left alone. */
    public static List<Summary> move(List<String> sessions, boolean archived, Job job) throws IOException {
        List<Summary> moved = new ArrayList<>();
        try {
            ask(sessions, archived, job, moved);
        } finally {
            record(moved, archived, job.host());
        }
        return moved;
    }

    /** Moves back those of a change's threads that still exist. */
    public static void undo(Journal.Change change, Job job) throws IOException {
        List<String> ids = change.details().get("threadIds").elements().stream()
                .map(Json::text)
                .filter(Catalog.of(job).ids()::contains)
                .toList();
        if (!ids.isEmpty()) {
            ask(ids, !change.details().get("archived").isTrue(), job, new ArrayList<>());
        }
    }

    private static void ask(List<String> sessions, boolean archived, Job job, List<Summary> moved) throws IOException {
        Choice choice = new Choice(sessions, job);
        List<Summary> threads = choice.threads();
        threads.removeIf(thread -> thread.archived() == archived);
        if (!threads.isEmpty()) {
            choice.check(threads);
            choice.ask(archived ? "thread/archive" : "thread/unarchive", threads, moved::add);
        }
    }

    private static void record(List<Summary> moved, boolean archived, Host host) throws IOException {
        if (!moved.isEmpty()) {
            String what = "\"" + Cells.cut(moved.getFirst().title(), 50) + "\""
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
}
