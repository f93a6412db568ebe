package dev.rollcall.codex;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Stretches of other lists as one, with nothing copied: a copy would unpack the entries of a large session. */
public final class JoinedEntries extends AbstractList<Entry> implements RandomAccess {
    /** Gives the entries from {@code start} and before {@code end}; the first is at {@code from} in its source. */
    private record Stretch(int start, int end, List<Entry> source, int from) {}

    private final List<Stretch> stretches = new ArrayList<>();
    private int size;
    // Most reads are in order. Threads may overwrite each other's, which only costs a search.
    private Stretch recent = new Stretch(0, 0, List.of(), 0);

    public JoinedEntries append(List<Entry> source) {
        return append(source, 0, source.size());
    }

    public JoinedEntries append(List<Entry> source, int from, int to) {
        if (from < to) {
            stretches.add(new Stretch(size, size + to - from, source, from));
            size += to - from;
        }
        return this;
    }

    /** Keeps only the first so many entries. */
    public void truncate(int length) {
        while (size > length) {
            Stretch last = stretches.removeLast();
            size = last.start;
            append(last.source, last.from, last.from + length - last.start);
        }
        recent = new Stretch(0, 0, List.of(), 0);
    }

    /** The same entries, in the list that they came from if they are all of it. */
    public List<Entry> direct() {
        boolean whole = stretches.size() == 1 && stretches.getFirst().source.size() == size;
        return whole ? stretches.getFirst().source : this;
    }

    @Override
    public Entry get(int index) {
        Stretch stretch = recent;
        if (index < stretch.start || index >= stretch.end) {
            stretch = find(Objects.checkIndex(index, size));
            recent = stretch;
        }
        return stretch.source.get(index - stretch.start + stretch.from);
    }

    private Stretch find(int index) {
        int low = 0;
        for (int high = stretches.size() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (stretches.get(middle).end <= index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return stretches.get(low);
    }

    @Override
    public int size() {
        return size;
    }
}
