package dev.rollcall.undo;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.store.Journal;
import java.io.IOException;
import java.util.Optional;

/** Finds the change that {@link Undo} would take back. */
public record LastChange() implements Command<Optional<Journal.Change>> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Optional<Journal.Change> run(Job job) throws IOException {
        return Journal.of(job.host()).last();
    }
}
