package dev.rollcall.search;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.util.Set;

/** Brings the search cache up to date, so that the next {@link Search} has nothing to wait for. */
public record PrepareSearch() implements Command<Boolean> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Boolean run(Job job) {
        return Sweep.run(new Search("").in(Set.of()), job).isEmpty();
    }
}
