package dev.rollcall.session;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Works out which thread a user means. */
final class References {
    private static final String LAST = "last";
    private static final int MOST_CANDIDATES = 20;

    private References() {}

    static boolean isPath(String reference) {
        return RolloutFile.isRollout(reference) || reference.contains("/");
    }

    static Summary find(String reference, Catalog catalog, Host host) {
        if (reference.isBlank()) {
            throw Problem.usage("Name a session: an id, a prefix of one, a name, a path or \"last\".");
        }
        if (reference.equals(LAST)) {
            return last(catalog);
        }
        String id = reference.toLowerCase(Locale.ROOT);
        Optional<Summary> exact = catalog.thread(id);
        if (exact.isPresent()) {
            return exact.get();
        }
        if (isPath(reference) && new File(host.resolve(reference).toString()).isFile()) {
            return catalog.file(host.resolve(reference));
        }
        List<String> matches = named(reference, catalog);
        if (matches.isEmpty()) {
            for (String candidate : catalog.ids()) {
                if (candidate.startsWith(id)) {
                    matches.add(candidate);
                }
            }
        }
        if (matches.size() == 1) {
            return catalog.thread(matches.getFirst()).orElseThrow();
        }
        if (!matches.isEmpty()) {
            throw ambiguous(reference, matches, catalog, host);
        }
        throw isPath(reference)
                ? Problem.failed("There is no such file, and no session has that name.")
                        .at(reference)
                : Problem.failed("No session matches \"" + reference + "\" in " + host.codexDir() + ".")
                        .next("See rollcall list.");
    }

    private static List<String> named(String name, Catalog catalog) {
        List<String> exact = new ArrayList<>();
        List<String> anyCase = new ArrayList<>();
        for (Map.Entry<String, String> thread : catalog.names().entrySet()) {
            if (thread.getValue().equalsIgnoreCase(name) && catalog.ids().contains(thread.getKey())) {
                (thread.getValue().equals(name) ? exact : anyCase).add(thread.getKey());
            }
        }
        return exact.isEmpty() ? anyCase : exact;
    }

    private static Summary last(Catalog catalog) {
        Summary last = catalog.last(any -> true);
        if (last == null) {
            throw Problem.failed("There is no interactive session to be the last.")
                    .next("See rollcall list.");
        }
        return last;
    }

    private static Problem ambiguous(String reference, List<String> ids, Catalog catalog, Host host) {
        StringJoiner candidates = new StringJoiner("\n");
        for (String id : ids.subList(0, Math.min(ids.size(), MOST_CANDIDATES))) {
            Summary session = catalog.thread(id).orElseThrow();
            candidates.add("  " + id + Cells.padLeft(Units.age(session.updatedAt(), host.now()), 6) + "  "
                    + Cells.cut(session.title(), 50));
        }
        if (ids.size() > MOST_CANDIDATES) {
            candidates.add("  and " + (ids.size() - MOST_CANDIDATES) + " more");
        }
        return Problem.failed("\"" + reference + "\" is ambiguous. It matches " + ids.size() + " sessions:")
                .next(candidates.toString());
    }
}
