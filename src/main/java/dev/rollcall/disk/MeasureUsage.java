package dev.rollcall.disk;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Parallel;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Family;
import dev.rollcall.session.Summary;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Finds what fills the home. While there are sessions to read, largest first, it streams the {@link Usage} so far,
 * whose sizes are whole from the start.
 */
public record MeasureUsage() implements Command<Usage> {
    private static final long REPORT_NANOS = 500_000_000;

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Usage run(Job job) {
        Catalog catalog = Catalog.of(job);
        List<Summary> threads = catalog.all();
        List<Family> families = Family.group(threads);
        Footprints footprints = new Footprints(job.host(), threads);
        long databases = databaseBytes(job.host().codexDir());
        List<Summary> unknown = new ArrayList<>(threads);
        unknown.removeIf(thread -> footprints.get(thread) != null);
        if (!unknown.isEmpty()) {
            unknown.sort((a, b) -> Long.compare(b.diskBytes(), a.diskBytes()));
            try {
                measure(unknown, catalog, footprints, job, () -> job.found(Usage.of(families, footprints, databases)));
            } finally {
                footprints.save();
            }
        }
        return Usage.of(families, footprints, databases);
    }

    private static void measure(List<Summary> threads, Catalog catalog, Footprints into, Job job, Runnable report) {
        long total = threads.stream().mapToLong(Summary::diskBytes).sum();
        AtomicLong read = new AtomicLong();
        AtomicLong reported = new AtomicLong(System.nanoTime());
        report.run();
        Parallel.each(threads.size(), index -> {
            Summary thread = threads.get(index);
            Job part = job.part(step -> job.progress(
                    "Measuring", read.get() + Math.min(step.bytes(), thread.diskBytes()), total, index, 0));
            into.put(thread, Footprint.measure(thread, catalog, part));
            read.addAndGet(thread.diskBytes());
            long last = reported.get();
            if (System.nanoTime() - last > REPORT_NANOS && reported.compareAndSet(last, System.nanoTime())) {
                report.run();
            }
        });
    }

    private static long databaseBytes(Path home) {
        long bytes = 0;
        for (File file : requireNonNullElse(home.toFile().listFiles(), new File[0])) {
            bytes += file.getName().contains(".sqlite") ? file.length() : 0;
        }
        return bytes;
    }
}
