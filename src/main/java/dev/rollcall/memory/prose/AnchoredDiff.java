package dev.rollcall.memory.prose;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.DiffAlgorithmI;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Myers' diff between the lines that both sides have exactly once. Memory is full of blank lines and repeated
 * headings, which alone would make it slow and line up one task group with another.
 */
final class AnchoredDiff implements DiffAlgorithmI<String> {
    @Override
    public List<Change> computeDiff(
            List<? extends String> source, List<? extends String> target, @Nullable DiffAlgorithmListener listener) {
        Map<String, Integer> inSource = unique(source);
        Map<String, Integer> inTarget = unique(target);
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
            List<? extends String> left = source.subList(from, at);
            List<? extends String> right = target.subList(targetFrom, targetAt);
            for (Change change : left.equals(right)
                    ? List.<Change>of()
                    : new MyersDiffWithLinearSpace<String>().computeDiff(left, right, null)) {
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
        if (!changes.isEmpty() && changes.get(changes.size() - 1).endOriginal == from) {
            Change last = changes.remove(changes.size() - 1);
            add(changes, last.startOriginal, to, last.startRevised, targetTo);
        } else {
            DeltaType type =
                    from == to ? DeltaType.INSERT : targetFrom == targetTo ? DeltaType.DELETE : DeltaType.CHANGE;
            changes.add(new Change(type, from, to, targetFrom, targetTo));
        }
    }

    /** Each line's index, or -1 if it occurs more than once. */
    private static Map<String, Integer> unique(List<? extends String> lines) {
        Map<String, Integer> places = new HashMap<>();
        for (int at = 0; at < lines.size(); at++) {
            places.put(lines.get(at), places.containsKey(lines.get(at)) ? -1 : at);
        }
        return places;
    }
}
