package dev.rollcall.search;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * Finds text in every session, archived and compressed ones included. Each {@link Hit} is streamed as it is found, in
 * the order of the result: newest session first, and within one from its start.
 *
 * @param query see {@link Query}
 * @param here whether to look only at sessions in the current folder or below it
 * @param since the time before which nothing counts
 * @param limit the most hits to find
 */
public record Search(String query, Set<Place> places, boolean here, Instant since, int limit)
        implements Command<List<Hit>> {
    /** Looks everywhere. */
    public Search(String query) {
        this(query, Place.all(), false, Instant.EPOCH, Integer.MAX_VALUE);
    }

    public Search in(Set<Place> only) {
        return new Search(query, only, here, since, limit);
    }

    /** A newer search does not cancel this one: a front end that searches at each key drops the older itself. */
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public List<Hit> run(Job job) {
        if (new Query(query).isEmpty()) {
            throw Problem.usage("Give some text to search for.");
        }
        return Sweep.run(this, job);
    }
}
