package dev.rollcall.convert;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.codex.Patch;
import dev.rollcall.json.Json;
import dev.rollcall.text.Shell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns a session's patches into edits.
 *
 * <p>A hunk is found by its order and anchor, while an edit must match one place only. So the text of the files that
 * the session created or read whole is followed, and where it is known an edit gets the context that makes it unique.
 */
final class Edits {
    private static final int MOST_FILES = 64;
    private static final int LARGEST_FILE = 256 << 10;

    private final Map<String, Json> known = new LinkedHashMap<>();

    /** Notes a file's whole text, a JSON string. */
    void learn(String path, Json text) {
        known.remove(path);
        if (text.size() <= LARGEST_FILE) {
            known.put(path, text);
        }
        if (known.size() > MOST_FILES) {
            known.remove(known.keySet().iterator().next());
        }
    }

    /** The edits that have the effect of a patch with absolute paths. */
    List<Edit> of(Patch patch) {
        List<Edit> edits = new ArrayList<>();
        for (Patch.Change change : patch.changes()) {
            Json before = requireNonNullElse(known.remove(change.path()), Json.MISSING);
            if (change instanceof Patch.Add add) {
                edits.add(new Edit.Write(add.path(), add.content()));
                learn(add.path(), Json.of(add.content()));
            } else if (change instanceof Patch.Update update) {
                update(update, before, edits);
            } else {
                edits.add(new Edit.Run(change.path(), "rm " + Shell.quote(change.path())));
            }
        }
        return edits;
    }

    private void update(Patch.Update update, Json before, List<Edit> edits) {
        String path = requireNonNullElse(update.movedTo(), update.path());
        if (!path.equals(update.path())) {
            known.remove(path);
            edits.add(new Edit.Run(path, move(update.path(), path)));
        }
        if (before.exists()) {
            KnownFile file = new KnownFile(path, before.text());
            Optional<List<Edit>> exact = file.apply(update.hunks());
            if (exact.isPresent()) {
                edits.addAll(exact.get());
                learn(path, Json.of(file.text()));
                return;
            }
        }
        for (Patch.Hunk hunk : update.hunks()) {
            if (hunk.oldLines().isEmpty()) {
                edits.add(new Edit.Run(path, append(path, hunk.newLines())));
            } else if (!hunk.oldLines().equals(hunk.newLines())) {
                edits.add(new Edit.Replace(path, withoutBlankEnd(hunk), 1));
            }
        }
    }

    /** A blank line that closes a hunk may only be spacing in the patch, so Codex does not insist on it. */
    private static Patch.Hunk withoutBlankEnd(Patch.Hunk hunk) {
        List<String> lines = hunk.lines();
        return hunk.oldLines().size() > 1 && lines.get(lines.size() - 1).equals(" ")
                ? new Patch.Hunk(hunk.anchor(), lines.subList(0, lines.size() - 1), hunk.atEndOfFile())
                : hunk;
    }

    private static String move(String from, String to) {
        String prepare = folder(to).equals(folder(from)) ? "" : "mkdir -p " + Shell.quote(folder(to)) + " && ";
        return prepare + Shell.join(List.of("mv", from, to));
    }

    private static String folder(String path) {
        return path.substring(0, Math.max(1, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'))));
    }

    private static String append(String path, List<String> lines) {
        String end = "EOF";
        while (lines.contains(end)) {
            end += "_";
        }
        return "cat >> " + Shell.quote(path) + " <<'" + end + "'\n" + Edit.text(lines) + end;
    }
}
