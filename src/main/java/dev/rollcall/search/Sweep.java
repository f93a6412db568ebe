package dev.rollcall.search;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Parallel;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.codex.RecordedPath;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Summary;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One search through a home. The cores take batches of sessions, read again those that have changed, and hand in
 * their hits, which are passed on in order.
 */
final class Sweep {
    /** Each batch is one query of the cache, and one transaction if anything in it has changed. */
    private static final int LARGEST_BATCH = 48;

    private static final int FEWEST_BATCHES = 24;
    /** A session of this size takes long enough to show how far it has been read. */
    private static final long OWN_PROGRESS_FROM = 64 << 20;

    private final Search search;
    private final Job job;
    private final Listing listing;
    private final Catalog catalog;
    private final SearchCache cache;

    private final List<String> ids;
    private final List<String> folders = new ArrayList<>();
    private final Map<Integer, List<Hit>> early = new HashMap<>();
    private final List<Hit> hits = new ArrayList<>();
    private final List<Problem> unreadable = new ArrayList<>();
    private int passedOn;
    private volatile boolean full;

    private Sweep(Search search, Job job, Listing listing, SearchCache cache) {
        this.search = search;
        this.job = job;
        this.listing = listing;
        catalog = listing.catalog();
        this.cache = cache;

        ids = listing.ids();
        folders.add(job.host().workingDir().normalize().toString());
        folders.add(PrivateFiles.real(job.host().workingDir()).toString());
    }

    static List<Hit> run(Search search, Job job) {
        CodexHome.of(job.host()); // A home that is not there gets no cache.
        try (SearchCache cache = new SearchCache(job.host())) {
            return new Sweep(search, job, Listing.of(job, cache), cache).sweep();
        }
    }

    private List<Hit> sweep() {
        int size = Math.clamp(ids.size() / FEWEST_BATCHES, 1, LARGEST_BATCH);
        Parallel.each(
                (ids.size() + size - 1) / size, batch -> batch(batch * size, Math.min(ids.size(), (batch + 1) * size)));
        if (!unreadable.isEmpty()) {
            job.warn(Units.count(unreadable.size(), "session") + " could not be searched. "
                    + unreadable.getFirst().getMessage());
        }
        return hits;
    }

    private void batch(int from, int to) {
        Map<String, Digest> cached = full ? Map.of() : cache.load(ids.subList(from, to));
        List<Digest> fresh = new ArrayList<>();
        Finder finder = new Finder(search, job);
        try {
            for (int i = from; i < to && !full; i++) {
                handIn(i, session(ids.get(i), cached.get(ids.get(i)), fresh, finder));
            }
        } finally {
            cache.save(fresh);
        }
    }

    private List<Hit> session(String id, @Nullable Digest cached, List<Digest> fresh, Finder finder) {
        RolloutFile file = catalog.files(id).getFirst();
        try {
            Digest digest = cached;
            if (digest == null || !digest.isCurrent(listing.stamp(id))) {
                Summary summary = catalog.thread(id).orElseThrow();
                if (summary.fileSizeBytes() == 0
                        || !isWanted(summary.cwd())
                        || summary.updatedAt().isBefore(search.since())) {
                    return List.of();
                }
                Job reading = summary.fileSizeBytes() < OWN_PROGRESS_FROM ? job.quiet() : job;
                digest = Digester.digest(id, catalog, summary, cached, reading);
                fresh.add(digest);
            }
            return isWanted(digest.cwd()) ? hits(id, file, digest, finder.find(digest)) : List.of();
        } catch (IOException | Problem failure) {
            job.checkCancelled();
            skip(file.path(), Problem.of(failure));
            return List.of();
        }
    }

    private boolean isWanted(String cwd) {
        boolean wanted = !search.here();
        for (int i = 0; i < folders.size() && !wanted; i++) {
            wanted = RecordedPath.isWithin(cwd, folders.get(i));
        }
        return wanted;
    }

    private List<Hit> hits(String id, RolloutFile file, Digest digest, List<Finder.Match> matches) {
        List<Hit> found = new ArrayList<>();
        for (Finder.Match match : matches) {
            found.add(new Hit(
                    id,
                    match.position().turn(),
                    match.place(),
                    match.snippet(),
                    match.position().at(),
                    match.position().step(),
                    catalog.shortId(id),
                    catalog.names().getOrDefault(id, digest.opening()),
                    digest.cwd(),
                    file.archived()));
        }
        return found;
    }

    private synchronized void skip(Path file, Problem problem) {
        unreadable.add(problem.where().isEmpty() ? problem.at(file) : problem);
    }

    private synchronized void handIn(int index, List<Hit> found) {
        early.put(index, found);
        for (List<Hit> next; (next = early.remove(passedOn)) != null; passedOn++) {
            for (Hit hit : next.subList(0, Math.min(next.size(), search.limit() - hits.size()))) {
                hits.add(hit);
                job.found(hit);
            }
        }
        full = hits.size() >= search.limit();
        job.progress("Searching", passedOn + early.size(), ids.size(), hits.size(), 0);
    }
}
