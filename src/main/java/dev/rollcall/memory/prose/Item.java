package dev.rollcall.memory.prose;

import java.util.List;

/** A top-level bullet with the lines that are indented under it. */
public record Item(Section section, List<Line> lines) {
    public Line head() {
        return lines.getFirst();
    }

    public Line last() {
        return lines.getLast();
    }

    public int first() {
        return head().index();
    }

    public int end() {
        return last().index() + 1;
    }

    /** Its words on one line, without the bullet. */
    public String text() {
        String first = head().text().substring(2).strip();
        if (lines.size() == 1) {
            return first;
        }
        StringBuilder text = new StringBuilder(first);
        for (Line line : lines.subList(1, lines.size())) {
            text.append(' ').append(line.text().strip());
        }
        return text.toString();
    }

    /** Whether it states a rule or fact, and is no pointer, keyword list or entry of the summary's index. */
    public boolean isStatement() {
        return !section.isKeywords()
                && !section.isPointers()
                && !section.isInIndex()
                && !head().source().startsWith(Pointer.FOLDER, 2);
    }
}
