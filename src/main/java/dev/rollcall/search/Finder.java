package dev.rollcall.search;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.RolloutReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds a query in one session: in the cached text of its conversation, and in the output records of its files. For one thread. */
final class Finder {
    /** A passage that matches. */
    record Match(Passages.Position position, Place place, String snippet) {}

    private final Query query;
    private final Set<Place> places;
    private final long sinceMillis;
    private final int limit;
    private final Job job;
    private byte[] record = {};

    Finder(Search search, Job job) {
        this.query = new Query(search.query());
        this.places = search.places();
        this.sinceMillis =
                search.since().isAfter(Instant.EPOCH) ? search.since().toEpochMilli() : Long.MIN_VALUE;
        this.limit = search.limit();
        this.job = job;
    }

    /** The matches in the order of the session; any after the limit may be left out. */
    List<Match> find(Digest digest) throws IOException {
        List<Match> matches = inConversation(new Passages(digest.conversation()));
        if (places.contains(Place.OUTPUT)) {
            matches.addAll(inOutputs(new Passages(digest.outputs()), digest.files()));
            matches.sort((a, b) -> a.position.compareTo(b.position));
        }
        return matches;
    }

    private List<Match> inConversation(Passages passage) {
        List<Match> matches = new ArrayList<>();
        while (!places.isEmpty() && matches.size() < limit && passage.next()) {
            if (passage.textMayMatch(query) && places.contains(passage.place()) && counts(passage, matches)) {
                job.checkCancelled();
                String snippet = query.snippet(passage.text());
                if (snippet != null) {
                    matches.add(new Match(passage.position(), passage.place(), snippet));
                }
            }
        }
        return matches;
    }

    private List<Match> inOutputs(Passages passage, List<Path> files) throws IOException {
        List<Match> matches = new ArrayList<>();
        try (RolloutReader reader = new RolloutReader()) {
            while (matches.size() < limit && passage.next()) {
                job.checkCancelled();
                if (!counts(passage, matches)) {
                    continue;
                }
                Entry entry = passage.record(files);
                record = reader.read(entry, record);
                if (!passage.isPlain() || query.mayBeIn(record, 0, entry.length())) {
                    String text = ToolText.output(entry, record).text();
                    text = passage.isVerbatim() ? text : ToolText.unescaped(text);
                    String snippet = query.snippet(passage.isPlain() ? Letters.withNewlines(text) : Letters.seen(text));
                    if (snippet != null) {
                        matches.add(new Match(passage.position(), Place.OUTPUT, snippet));
                    }
                }
            }
        }
        return matches;
    }

    private boolean counts(Passages passage, List<Match> earlier) {
        boolean repeats = passage.isSpare()
                && !earlier.isEmpty()
                && earlier.getLast().position.compareTo(passage.position()) == 0;
        return !repeats && passage.millis() >= sinceMillis;
    }
}
