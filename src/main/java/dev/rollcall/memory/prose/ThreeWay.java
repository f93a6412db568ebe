package dev.rollcall.memory.prose;

import com.github.difflib.patch.AbstractDelta;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Carries an edit over to a file that someone else has changed meanwhile. Nothing that they wrote is lost. */
public final class ThreeWay {
    private ThreeWay() {}

    /** Their version, with what turns the base into ours done to it. */
    public static Document merge(Document base, Document ours, Document theirs) {
        int size = base.lines().size();
        int[] place = new int[size + 1];
        BitSet lost = new BitSet();
        Set<String> added = new HashSet<>();
        int index = 0;
        int shift = 0;
        for (AbstractDelta<String> delta : Diffs.between(base, theirs).getDeltas()) {
            int from = delta.getSource().getPosition();
            for (; index < from; index++) {
                place[index] = index + shift;
            }
            for (; index < from + delta.getSource().size(); index++) {
                place[index] = from + shift + delta.getTarget().size();
                lost.set(index);
            }
            shift += delta.getTarget().size() - delta.getSource().size();
            added.addAll(delta.getTarget().getLines());
        }
        for (; index <= size; index++) {
            place[index] = index + shift;
        }
        Draft draft = theirs.edit();
        for (AbstractDelta<String> delta : Diffs.between(base, ours).getDeltas()) {
            int from = delta.getSource().getPosition();
            for (int line = from; line < from + delta.getSource().size(); line++) {
                if (!lost.get(line)) {
                    draft.remove(place[line], place[line] + 1);
                }
            }
            List<String> lines = delta.getTarget().getLines();
            // Where they rewrote the lines that we would, or have written ours already, theirs stand.
            boolean rewritten = delta.getSource().size() >= lines.size()
                    && lost.nextClearBit(from) >= from + delta.getSource().size();
            boolean present = lines.stream().anyMatch(line -> !line.isBlank())
                    && lines.stream().allMatch(line -> line.isBlank() || added.contains(line));
            if (!rewritten && !present) {
                draft.insert(place[from], lines);
            }
        }
        return draft.finish();
    }
}
