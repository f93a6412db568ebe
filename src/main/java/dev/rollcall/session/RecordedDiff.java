package dev.rollcall.session;

import dev.rollcall.codex.Patch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins a patch as the model wrote it, which has more context, with the diff that Codex recorded on applying it. */
final class RecordedDiff {
    private RecordedDiff() {}

    /** The patch with the recorded paths and line numbers; the record itself if the two are not of the same files. */
    static Patch locate(Patch asked, Patch recorded) {
        List<Patch.Change> changes = new ArrayList<>();
        for (Patch.Change change : asked.changes()) {
            Patch.Change twin = twin(change, recorded);
            if (change instanceof Patch.Update update && twin instanceof Patch.Update diff) {
                changes.add(new Patch.Update(diff.path(), diff.movedTo(), numbered(update.hunks(), diff.hunks())));
            } else {
                changes.add(twin != null && twin.getClass() == change.getClass() ? twin : change);
            }
        }
        return changes.size() < recorded.changes().size() ? recorded : new Patch(changes);
    }

    /** Of the recorded paths that end in the patch's, the shortest. */
    private static Patch.@Nullable Change twin(Patch.Change change, Patch recorded) {
        String ending = ("/" + change.path().replace('\\', '/')).replace("/./", "/");
        Patch.Change best = null;
        for (Patch.Change other : recorded.changes()) {
            boolean shorter =
                    best == null || other.path().length() < best.path().length();
            best = shorter && ("/" + other.path().replace('\\', '/')).endsWith(ending) ? other : best;
        }
        return best;
    }

    private static List<Patch.Hunk> numbered(List<Patch.Hunk> hunks, List<Patch.Hunk> diff) {
        List<String> lines = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        for (Patch.Hunk hunk : diff) {
            int number = hunk.line();
            for (String line : hunk.lines()) {
                lines.add(line.stripTrailing());
                numbers.add(number);
                number += line.startsWith("-") ? 0 : 1;
            }
        }
        List<Patch.Hunk> numbered = new ArrayList<>();
        int done = 0;
        for (Patch.Hunk hunk : hunks) {
            if (hunk.oldLines().isEmpty() && !diff.isEmpty()) {
                // Only the record says what an addition at the end comes after.
                return diff;
            }
            // The longest changed line is the least likely to occur twice, or to be context in the record.
            String mark = "";
            int before = 0;
            int newLines = 0;
            for (String line : hunk.lines()) {
                if (!line.startsWith(" ") && line.length() > mark.length()) {
                    mark = line;
                    before = newLines;
                }
                newLines += line.startsWith("-") ? 0 : 1;
            }
            int at = mark.isEmpty() ? -1 : lines.subList(done, lines.size()).indexOf(mark.stripTrailing());
            int line = at < 0 ? 0 : Math.max(0, numbers.get(done + at) - before);
            done += at + 1;
            numbered.add(new Patch.Hunk(hunk.anchor(), hunk.lines(), hunk.atEndOfFile(), line));
        }
        return numbered;
    }
}
