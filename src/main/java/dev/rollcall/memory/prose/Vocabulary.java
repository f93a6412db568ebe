package dev.rollcall.memory.prose;

import java.util.Arrays;
import java.util.List;

/** Numbers the terms of some wordings from 0 and counts them, in a hash table that boxes nothing. */
final class Vocabulary {
    private long[] terms = new long[256];
    private int[] counts = new int[256];

    /** The number of a term plus one, or 0. At most half are taken. */
    private int[] slots = new int[512];

    private int size;

    Vocabulary(List<Wording> wordings) {
        for (Wording wording : wordings) {
            Terms own = wording.terms();
            for (int i = 0; i < own.size(); i++) {
                add(own.get(i));
            }
        }
    }

    private void add(long term) {
        if (size == terms.length) {
            terms = Arrays.copyOf(terms, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
            slots = new int[4 * size];
            for (int number = 0; number < size; number++) {
                slots[slot(terms[number])] = number + 1;
            }
        }
        int slot = slot(term);
        if (slots[slot] == 0) {
            terms[size++] = term;
            slots[slot] = size;
        }
        counts[slots[slot] - 1]++;
    }

    private int slot(long term) {
        int slot = (int) (term ^ term >>> 32) & (slots.length - 1);
        while (slots[slot] != 0 && terms[slots[slot] - 1] != term) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    int size() {
        return size;
    }

    /** A term's number, or -1 if no wording has it. */
    int numberOf(long term) {
        return slots[slot(term)] - 1;
    }

    /** The numbers of one wording's terms, those that the fewest wordings have first. */
    int[] rarestFirst(Terms own) {
        long[] ranked = new long[own.size()];
        for (int i = 0; i < ranked.length; i++) {
            int number = numberOf(own.get(i));
            ranked[i] = (long) counts[number] << 32 | number;
        }
        Arrays.sort(ranked);
        int[] numbers = new int[ranked.length];
        Arrays.setAll(numbers, i -> (int) ranked[i]);
        return numbers;
    }
}
