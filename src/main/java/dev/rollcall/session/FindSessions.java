package dev.rollcall.session;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.util.ArrayList;
import java.util.List;

/** Finds the thread that each id, prefix, name, path or {@code last} names, or fails on the first that names none. */
public record FindSessions(List<String> references) implements Command<List<Summary>> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public List<Summary> run(Job job) {
        Catalog catalog = Catalog.of(job);
        List<Summary> found = new ArrayList<>();
        for (String reference : references) {
            found.add(catalog.find(reference));
        }
        return found;
    }
}
