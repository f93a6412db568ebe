package dev.rollcall.memory;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.layers.Store;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the thread that the user means by an id, the start of one, a slug or the name of a summary file. */
final class ThreadNames {
    private static final int SHORTEST_PREFIX = 4;

    private ThreadNames() {}

    /** The one thread of memory, or of these others, that has this name. */
    static Optional<String> resolve(String name, Memory memory, Set<String> others) {
        NavigableSet<String> matches = new TreeSet<>();
        Set<String> ids = memory.threadIds();
        ids.addAll(others);
        for (String id : ids) {
            if (id.equals(name) || (name.length() >= SHORTEST_PREFIX && id.startsWith(name.toLowerCase(Locale.ROOT)))) {
                matches.add(id);
            }
        }
        for (Store store : memory.stores()) {
            store.outputs().forEach((id, output) -> {
                if (!name.isEmpty() && output.slug().equals(name)) {
                    matches.add(id);
                }
            });
            store.summaries().forEach((id, summary) -> {
                if (("/" + name).endsWith("/" + summary.name())
                        || (!name.isEmpty() && summary.slug().equals(name.replace('-', '_')))) {
                    matches.add(id);
                }
            });
        }
        if (matches.size() > 1) {
            throw Problem.usage("\"" + name + "\" fits " + matches.size() + " threads:")
                    .next(matches.stream().limit(10).collect(Collectors.joining("\n")));
        }
        return Optional.ofNullable(matches.pollFirst());
    }

    static Problem unknown(String name) {
        return Problem.failed("Memory has no thread \"" + name + "\".").next("See rollcall memory audit.");
    }
}
