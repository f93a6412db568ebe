package dev.rollcall.memory.prose;

import java.util.Arrays;

/** A set of terms, each as its {@link Token#term() number}, since a large memory has millions of them. */
final class Terms {
    private final long[] sorted;

    private Terms(long[] sorted) {
        this.sorted = sorted;
    }

    /** The first so many of these, which may repeat. */
    static Terms of(long[] terms, int count) {
        long[] sorted = Arrays.copyOf(terms, count);
        Arrays.sort(sorted);
        int size = 0;
        for (long term : sorted) {
            if (size == 0 || sorted[size - 1] != term) {
                sorted[size++] = term;
            }
        }
        return new Terms(size == count ? sorted : Arrays.copyOf(sorted, size));
    }

    int size() {
        return sorted.length;
    }

    boolean isEmpty() {
        return sorted.length == 0;
    }

    long get(int index) {
        return sorted[index];
    }

    boolean contains(long term) {
        return Arrays.binarySearch(sorted, term) >= 0;
    }

    boolean containsAll(Terms other) {
        return shared(other) == other.size();
    }

    boolean meets(Terms other) {
        return shared(other) > 0;
    }

    int shared(Terms other) {
        long[] a = sorted;
        long[] b = other.sorted;
        int shared = 0;
        for (int i = 0, j = 0; i < a.length && j < b.length; ) {
            if (a[i] < b[j]) {
                i++;
            } else {
                shared += a[i] == b[j++] ? 1 : 0;
            }
        }
        return shared;
    }
}
