package dev.rollcall.clone;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Parallel;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/**
 * Streams a {@link Checkup} for each of these sessions, in about this order, and returns how many there were. Those of
 * healthy sessions are remembered between runs.
 */
public record CheckSessions(List<Summary> sessions) implements Command<Integer> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Integer run(Job job) {
        CheckupCache cache = new CheckupCache(job.host());
        List<Summary> unknown = new ArrayList<>();
        for (Summary session : sessions) {
            Checkup known = cache.get(session);
            if (known != null) {
                job.found(known);
            } else {
                unknown.add(session);
            }
        }
        if (!unknown.isEmpty()) {
            Catalog catalog = Catalog.of(job);
            try {
                each(unknown, catalog, job, (session, checkup) -> {
                    cache.put(session, checkup);
                    job.found(checkup);
                });
            } finally {
                cache.save(catalog.ids());
            }
        }
        return sessions.size();
    }

    /** Examines sessions on all cores, with one measure of progress for the lot. */
    static void each(List<Summary> sessions, Catalog catalog, Job job, BiConsumer<Summary, Checkup> done) {
        long bytes = sessions.stream().mapToLong(Summary::fileSizeBytes).sum();
        AtomicLong read = new AtomicLong();
        AtomicLong tokens = new AtomicLong();
        AtomicInteger count = new AtomicInteger();
        Parallel.each(sessions.size(), index -> {
            Summary session = sessions.get(index);
            Checkup checkup = Checkup.of(
                    session,
                    catalog,
                    job.part(step -> job.progress(
                            "Measuring " + count + "/" + sessions.size(),
                            Math.min(bytes, read.get() + Math.min(step.bytes(), session.fileSizeBytes())),
                            bytes,
                            count.get(),
                            tokens.get() + step.tokens())));
            read.addAndGet(session.fileSizeBytes());
            tokens.addAndGet(checkup.tokens());
            count.incrementAndGet();
            done.accept(session, checkup);
        });
    }
}
