package dev.rollcall.disk;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.search.SearchCache;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Choice;
import dev.rollcall.session.Summary;
import java.io.IOException;
import java.util.List;

/**
 * Has Codex delete sessions with their subagents, for good, and erases their text from rollcall's caches. If any of
 * them must be refused, none is deleted. See {@link PlanDelete} for a preview.
 */
public record DeleteSessions(List<String> sessions) implements Command<Deletion> {
    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Deletion run(Job job) throws IOException {
        Choice choice = new Choice(sessions, job);
        Deletion deletion = PlanDelete.plan(choice, job);
        List<Summary> threads = choice.threads();
        try {
            choice.ask("thread/delete", threads, thread -> {});
        } finally {
            // Also after a failure or a cancel, by when Codex may have deleted some.
            SearchCache.forget(
                    job.host(), threads.stream().map(Summary::threadId).toList());
            Catalog.of(job).forgetDeleted();
        }
        return deletion;
    }
}
