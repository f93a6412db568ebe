package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Edits to a {@link Document}, addressed by its original lines. Every other byte is kept. */
public final class Draft {
    private final Document original;
    private final BitSet removed = new BitSet();
    private final Map<Integer, String> replaced = new HashMap<>();
    private final Map<Integer, List<String>> inserted = new HashMap<>();

    Draft(Document original) {
        this.original = original;
    }

    public Draft remove(int first, int end) {
        removed.set(first, end);
        return this;
    }

    /** Removes a bullet, and the blank line after it if there is one before it too. */
    public Draft remove(Item item) {
        int before = removed.previousClearBit(item.first() - 1);
        boolean spaced = before >= 0
                && original.line(before).isBlank()
                && item.end() < original.lines().size()
                && original.line(item.end()).isBlank();
        return remove(item.first(), item.end() + (spaced ? 1 : 0));
    }

    public Draft replace(Line line, String source) {
        if (source.equals(line.source())) {
            replaced.remove(line.index());
        } else {
            replaced.put(line.index(), source);
        }
        return this;
    }

    /** Cuts a line, from an offset on, where a pattern matches, and removes the unwanted parts, or the line if all are. */
    void removeClauses(Line line, int from, Pattern boundary, Predicate<String> unwanted) {
        String body = source(line).substring(from);
        StringBuilder kept = new StringBuilder();
        for (String clause : boundary.split(body, -1)) {
            kept.append(unwanted.test(clause) ? "" : clause);
        }
        String left = kept.toString();
        if (!left.equals(body)) {
            replace(line, (source(line).substring(0, from) + left).replaceFirst("[;； ]+$", ""));
            removed.set(line.index(), left.isEmpty() || removed.get(line.index()));
        }
    }

    /** Adds lines before the one at this index, or at the end for the number of lines. */
    public Draft insert(int index, List<String> sources) {
        inserted.computeIfAbsent(index, key -> new ArrayList<>()).addAll(sources);
        return this;
    }

    public boolean isRemoved(int index) {
        return removed.get(index);
    }

    boolean isEdited() {
        return !removed.isEmpty() || !replaced.isEmpty() || !inserted.isEmpty();
    }

    boolean removesFrom(Section section) {
        return section.contains(removed.nextSetBit(section.first()));
    }

    boolean removesAll(List<Section> sections) {
        for (Section section : sections) {
            if (!removed.get(section.first())) {
                return false;
            }
        }
        return true;
    }

    /** The lines that are removed, as they were. */
    Document removedPart() {
        Draft part = original.edit().remove(0, original.lineCount());
        part.removed.andNot(removed);
        return part.finish();
    }

    /** A line as edited so far. */
    public String source(Line line) {
        return replaced.getOrDefault(line.index(), line.source());
    }

    /** Removes each heading, from this level down, that the edits have left with nothing under it. */
    public Draft removeEmptied(int level) {
        removeEmptied(original.outline(), level);
        return this;
    }

    private void removeEmptied(Section section, int level) {
        for (Section child : section.children()) {
            removeEmptied(child, level);
        }
        boolean emptied = false;
        for (int index = section.first() + 1; index < section.end(); index++) {
            if (inserted.containsKey(index)
                    || (!removed.get(index) && !original.line(index).isBlank())) {
                return;
            }
            emptied |= !original.line(index).isBlank();
        }
        if (emptied && section.level() >= level) {
            remove(section.first(), section.end());
        }
    }

    public Document finish() {
        if (!isEdited()) {
            return original;
        }
        byte[] bytes = original.bytes();
        int count = original.lineCount();
        Splice result = new Splice().add(bytes, 0, original.start(0));
        boolean open = false;
        for (int index = 0; index <= count; index++) {
            for (String source : inserted.getOrDefault(index, List.of())) {
                result.add((open ? original.newline() : "") + source + original.newline());
                open = false;
            }
            if (index < count && !removed.get(index)) {
                String source = replaced.get(index);
                int from = original.start(index);
                if (source != null) {
                    result.add(source);
                    from = original.end(index);
                }
                result.add(bytes, from, original.start(index + 1));
                open = index == count - 1 && original.end(index) == bytes.length;
            }
        }
        return Document.of(result.toBytes());
    }
}
