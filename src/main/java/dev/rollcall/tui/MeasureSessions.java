package dev.rollcall.tui;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Summary;
import dev.rollcall.store.Cache;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Streams the {@link Figures} of sessions, from the cache where that is current.
 *
 * @param known the figures that the app already has, by id
 * @param inView the rows on the screen just now, which go first
 */
record MeasureSessions(List<Summary> sessions, Map<String, Figures> known, Supplier<List<Summary>> inView)
        implements Command<Integer> {
    private static final String CACHE = "figures";
    private static final int VERSION = 1;
    private static final long WORTH_SAVING = 8 << 20;

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Integer run(Job job) {
        Cache cache = Cache.of(job.host());
        Map<String, Figures> saved = known.isEmpty()
                ? cache.read(CACHE, VERSION, MeasureSessions::read).orElse(known)
                : known;
        List<Figures> current = new ArrayList<>();
        Map<String, Summary> waiting = new LinkedHashMap<>();
        for (Summary session : sessions) {
            Figures figures = saved.get(session.threadId());
            if (figures == null || !figures.isCurrent(session)) {
                waiting.put(session.threadId(), session);
            } else {
                current.add(figures);
                if (known.isEmpty()) {
                    job.found(figures);
                }
            }
        }
        long total = waiting.values().stream().mapToLong(Summary::fileSizeBytes).sum();
        try {
            return waiting.isEmpty() ? 0 : measure(waiting, total, current, job);
        } finally {
            if (total > WORTH_SAVING) {
                cache.write(CACHE, VERSION, out -> write(current, out));
            }
        }
    }

    private int measure(Map<String, Summary> waiting, long total, List<Figures> current, Job job) {
        Catalog catalog = Catalog.of(job);
        int count = waiting.size();
        long bytes = 0;
        long tokens = 0;
        while (!waiting.isEmpty()) {
            Summary next = waiting.values().iterator().next();
            next = inView.get().stream()
                    .filter(row -> waiting.containsKey(row.threadId()))
                    .findFirst()
                    .orElse(next);
            Summary session = requireNonNull(waiting.remove(next.threadId()));
            String activity = "Measuring " + (count - waiting.size()) + "/" + count;
            long bytesBefore = bytes;
            long tokensBefore = tokens;
            Figures figures = Figures.measure(catalog, session, job.part(step -> {
                long done = step.total() == session.fileSizeBytes() ? step.bytes() : session.fileSizeBytes();
                job.progress(activity, bytesBefore + done, total, current.size(), tokensBefore + step.tokens());
            }));
            current.add(figures);
            job.found(figures);
            bytes += session.fileSizeBytes();
            tokens += figures.tokens();
        }
        return count;
    }

    private static void write(List<Figures> all, DataOutputStream out) throws IOException {
        for (Figures figures : all) {
            if (figures.isReadable()) {
                figures.write(out);
            }
        }
    }

    private static Map<String, Figures> read(ByteBuffer in) {
        Map<String, Figures> saved = new HashMap<>();
        while (in.hasRemaining()) {
            Figures figures = Figures.read(in);
            saved.put(figures.id(), figures);
        }
        return saved;
    }
}
