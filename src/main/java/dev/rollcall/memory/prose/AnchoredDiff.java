package dev.rollcall.memory.prose;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Myers' diff between the lines that both sides have exactly once. Memory is full of blank lines and repeated
 * headings, which alone would make it slow and line up one task group with another.
 */
final class AnchoredDiff {
    /** A line as its bytes. */
    @SuppressWarnings("ArrayRecordComponent") // A view, with an equality of its own.
    private record Octets(byte[] bytes, int from, int to, int checksum) {
        @Override
        public boolean equals(@Nullable Object object) {
            return object instanceof Octets other
                    && checksum == other.checksum
                    && Arrays.equals(bytes, from, to, other.bytes, other.from, other.to);
        }

        @Override
        public int hashCode() {
            return checksum;
        }
    }

    private AnchoredDiff() {}

    static List<Change> between(Document from, Document to) {
        return between(lines(from), lines(to));
    }

    private static List<Octets> lines(Document document) {
        List<Octets> lines = new ArrayList<>(document.lineCount());
        CRC32 checksum = new CRC32();
        for (int index = 0; index < document.lineCount(); index++) {
            int from = document.start(index);
            int to = document.end(index);
            checksum.reset();
            checksum.update(document.bytes(), from, to - from);
            lines.add(new Octets(document.bytes(), from, to, (int) checksum.getValue()));
        }
        return lines;
    }

    private static List<Change> between(List<Octets> source, List<Octets> target) {
        Map<Octets, Integer> inSource = unique(source);
        Map<Octets, Integer> inTarget = unique(target);
        List<Change> changes = new ArrayList<>();
        int from = 0;
        int targetFrom = 0;
        for (int at = 0; at <= source.size(); at++) {
            int targetAt = at == source.size()
                    ? target.size()
                    : inSource.getOrDefault(source.get(at), -1) < 0 ? -1 : inTarget.getOrDefault(source.get(at), -1);
            if (targetAt < targetFrom) {
                continue;
            }
            List<Octets> left = source.subList(from, at);
            List<Octets> right = target.subList(targetFrom, targetAt);
            for (Change change : left.equals(right)
                    ? List.<Change>of()
                    : new MyersDiffWithLinearSpace<Octets>().computeDiff(left, right, null)) {
                add(
                        changes,
                        from + change.startOriginal,
                        from + change.endOriginal,
                        targetFrom + change.startRevised,
                        targetFrom + change.endRevised);
            }
            from = at + 1;
            targetFrom = targetAt + 1;
        }
        return changes;
    }

    /** Changes that touch become one, so that a replaced line is not an insertion and a deletion. */
    private static void add(List<Change> changes, int from, int to, int targetFrom, int targetTo) {
        if (!changes.isEmpty() && changes.getLast().endOriginal == from) {
            Change last = changes.removeLast();
            add(changes, last.startOriginal, to, last.startRevised, targetTo);
        } else {
            DeltaType type =
                    from == to ? DeltaType.INSERT : targetFrom == targetTo ? DeltaType.DELETE : DeltaType.CHANGE;
            changes.add(new Change(type, from, to, targetFrom, targetTo));
        }
    }

    /** Each line's index, or -1 if it occurs more than once. */
    private static Map<Octets, Integer> unique(List<Octets> lines) {
        Map<Octets, Integer> places = new HashMap<>();
        for (int at = 0; at < lines.size(); at++) {
            places.merge(lines.get(at), at, (first, again) -> -1);
        }
        return places;
    }
}
