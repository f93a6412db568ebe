package dev.rollcall.handoff.quote;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.codex.Patch;
import dev.rollcall.handoff.bundle.Draft;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files that a session's patches changed. */
final class Changes {
    private static final int MOST = 300;
    private static final String ADDED = "added";

    private final Map<String, String> notes = new LinkedHashMap<>();
    private int patches;

    /** Takes a patch that was applied, with whole paths. */
    void add(Patch patch) {
        patches++;
        for (Patch.Change change : patch.changes()) {
            String before = notes.remove(change.path());
            switch (change) {
                case Patch.Update update
                when update.movedTo() != null -> notes.put(update.movedTo(), "moved from " + change.path());
                case Patch.Delete _ ->
                    notes.put(change.path(), ADDED.equals(before) ? "added, then deleted" : "deleted");
                case Patch.Add _ ->
                    notes.put(change.path(), before == null || before.startsWith(ADDED) ? ADDED : "rewritten");
                case Patch.Update _ -> notes.put(change.path(), requireNonNullElse(before, "changed"));
            }
        }
    }

    int patches() {
        return patches;
    }

    List<Draft.FileNote> files(List<String> unknowns) {
        List<Draft.FileNote> files = new ArrayList<>();
        for (Map.Entry<String, String> file : notes.entrySet()) {
            files.add(new Draft.FileNote(file.getKey(), file.getValue()));
        }
        if (files.isEmpty()) {
            unknowns.add("Files: the session applied no patch. What shell commands changed shows only in Git.");
        } else if (files.size() > MOST) {
            unknowns.add("Only the last " + MOST + " of " + files.size() + " changed files are listed.");
        }
        return files.subList(Math.max(0, files.size() - MOST), files.size());
    }
}
