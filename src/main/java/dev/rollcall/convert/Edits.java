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
import org.jspecify.annotations.Nullable;

/**
 * Turns a session's patches into edits.
 *
 * <p>A hunk is found by its order and anchor, while an edit must match one place only. So the text of the files that
 * the session created or read whole is followed, and where it is known an edit gets the context that makes it unique.
 */
final class Edits {
    private static final int MOST_FILES = 64;
    private static final int LARGEST_FILE = 256 << 10;

    /** A file's text as a JSON string, perhaps only so many of its first lines. Few are ever decoded. */
    private record Seen(Json text, int mostLines) {
        Optional<KnownFile> whole(String path) {
            String decoded = text.text();
            boolean cut = (mostLines > 0 && decoded.lines().count() >= mostLines) || decoded.contains(" truncated…");
            return cut ? Optional.empty() : Optional.of(new KnownFile(path, decoded));
        }
    }

    private final Map<String, Seen> known = new LinkedHashMap<>();

    /** Notes a file's text, as read from its start up to a number of lines, or with 0 to its end. */
    void learn(String path, Json text, int mostLines) {
        known.remove(path);
        if (text.size() <= LARGEST_FILE) {
            known.put(path, new Seen(text, mostLines));
        }
        if (known.size() > MOST_FILES) {
            known.remove(known.keySet().iterator().next());
        }
    }

    /** Forgets the files that a command names, because it may have changed them. */
    void forget(String command) {
        known.keySet()
                .removeIf(path -> command.contains(
                        path.substring(Math.min(path.length(), folder(path).length() + 1))));
    }

    /** The edits that have the effect of a patch with absolute paths. */
    List<Edit> of(Patch patch) {
        List<Edit> edits = new ArrayList<>();
        for (Patch.Change change : patch.changes()) {
            Seen before = known.remove(change.path());
            switch (change) {
                case Patch.Add add -> {
                    edits.add(new Edit.Write(add.path(), add.content()));
                    learn(add.path(), Json.of(add.content()), 0);
                }
                case Patch.Update update -> update(update, before, edits);
                case Patch.Delete _ -> edits.add(new Edit.Run(change.path(), "rm " + Shell.quote(change.path())));
            }
        }
        return edits;
    }

    private void update(Patch.Update update, @Nullable Seen before, List<Edit> edits) {
        String path = requireNonNullElse(update.movedTo(), update.path());
        if (!path.equals(update.path())) {
            known.remove(path);
            edits.add(new Edit.Run(path, move(update.path(), path)));
        }
        KnownFile file = before == null ? null : before.whole(path).orElse(null);
        if (file != null) {
            Optional<List<Edit>> exact = file.apply(update.hunks());
            if (exact.isPresent()) {
                edits.addAll(exact.get());
                learn(path, Json.of(file.text()), 0);
                return;
            }
        }
        for (Patch.Hunk hunk : update.hunks()) {
            if (hunk.oldLines().isEmpty()) {
                edits.add(new Edit.Run(path, append(path, hunk.newLines())));
            } else if (!hunk.oldLines().equals(hunk.newLines())) {
                edits.add(new Edit.Replace(path, withoutBlankEnd(hunk)));
            }
        }
    }

    /** A blank line that closes a hunk may only be spacing in the patch, so Codex does not insist on it. */
    private static Patch.Hunk withoutBlankEnd(Patch.Hunk hunk) {
        List<String> lines = hunk.lines();
        return hunk.oldLines().size() > 1 && lines.getLast().equals(" ")
                ? new Patch.Hunk(hunk.anchor(), lines.subList(0, lines.size() - 1), hunk.atEndOfFile(), hunk.line())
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
