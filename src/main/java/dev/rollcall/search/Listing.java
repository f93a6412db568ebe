package dev.rollcall.search;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Parallel;
import dev.rollcall.session.Catalog;
import dev.rollcall.store.Stamp;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The sessions of a home, newest first.
 *
 * @param stamps of the files of as many sessions as there was time for
 */
record Listing(Catalog catalog, List<String> ids, Map<String, Stamp> stamps) {
    /**
     * Lists the home and erases from the cache what is no longer in it. Starting SQLite takes longer than the rest of
     * a search, so the home is looked at meanwhile.
     */
    static Listing of(Job job, SearchCache cache) {
        List<String> cached = new ArrayList<>();
        AtomicBoolean started = new AtomicBoolean();
        Listing[] listed = new Listing[1];
        Parallel.each(2, piece -> {
            if (piece == 0) {
                cached.addAll(cache.threads());
                started.set(true);
            } else {
                Catalog catalog = Catalog.of(job);
                listed[0] = new Listing(catalog, catalog.newestIds(), new HashMap<>());
                listed[0].stampUntil(started);
            }
        });
        Catalog catalog = listed[0].catalog;
        cached.removeAll(catalog.ids());
        if (!cached.isEmpty() && cache.erase(cached)) {
            catalog.forgetDeleted();
        }
        return listed[0];
    }

    private void stampUntil(AtomicBoolean stop) {
        try {
            for (int i = 0; i < ids.size() && !stop.get(); i++) {
                stamps.put(ids.get(i), stamp(ids.get(i)));
            }
        } catch (IOException unreadable) {
            // It is reported when that session's turn comes.
        }
    }

    /** The stamp of a session's own file. */
    Stamp stamp(String id) throws IOException {
        Stamp known = stamps.get(id);
        return known != null ? known : Stamp.of(catalog.files(id).getFirst().path());
    }
}
