package dev.rollcall.undo;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.store.Journal;
import java.io.IOException;
import java.time.Instant;

/**
 * Takes back the last change made to this Codex home.
 *
 * @param changeId from {@link LastChange}, so that a change made since is never undone in its place
 * @param skip whether to leave the change as it is and only forget it, which opens the way to earlier ones
 */
public record Undo(String changeId, boolean skip) implements Command<Undo.Result> {
    /** The change that was dealt with. */
    public record Result(boolean undone, String kind, String description, Instant madeAt) {}

    public Undo(String changeId) {
        this(changeId, false);
    }

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Result run(Job job) throws IOException {
        Journal journal = Journal.of(job.host());
        Journal.Change change = journal.last()
                .filter(last -> last.id().equals(changeId))
                .orElseThrow(() ->
                        Problem.refused("That is no longer the last change.").next("Run undo again."));
        try {
            if (!skip) {
                Undoers.undo(change, job);
            }
        } catch (Problem problem) {
            boolean advised =
                    problem.kind() != Problem.Kind.REFUSED || !problem.next().isEmpty();
            throw advised ? problem : problem.next("To keep it and reach the change before it: rollcall undo --skip");
        }
        journal.remove(change);
        return new Result(!skip, change.kind(), change.description(), change.at());
    }
}
