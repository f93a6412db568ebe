package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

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
        replaced.put(line.index(), source);
        return this;
    }

    /** Cuts a line, from an offset on, where a pattern matches, and removes the unwanted parts, or the line if all are. */
    void removeClauses(Line line, int from, String boundary, Predicate<String> unwanted) {
        String body = source(line).substring(from);
        String left =
                Arrays.stream(body.split(boundary)).filter(unwanted.negate()).collect(Collectors.joining());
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
        List<Line> lines = original.lines();
        String newline = !lines.isEmpty() && lines.get(0).ending().equals("\r\n") ? "\r\n" : "\n";
        StringBuilder text = new StringBuilder(original.hasByteOrderMark() ? "\uFEFF" : "");
        String owed = "";
        for (int index = 0; index <= lines.size(); index++) {
            for (String source : inserted.getOrDefault(index, List.of())) {
                text.append(owed).append(source).append(newline);
                owed = "";
            }
            if (index < lines.size() && !removed.get(index)) {
                Line line = lines.get(index);
                text.append(source(line)).append(line.ending());
                owed = line.ending().isEmpty() ? newline : "";
            }
        }
        return Document.of(text.toString());
    }
}
