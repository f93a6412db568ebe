package dev.rollcall.handoff.quote;

import java.util.BitSet;

/** Tells quickly, from the hashes of its words, that a text holds none of a list. It errs only towards yes. */
final class WordFilter {
    private static final int MASK = 0xffff;

    private final BitSet hashes = new BitSet(MASK + 1);

    /** Of a word like {@code g++} or {@code pre-commit}, the first run of letters stands for the whole. */
    WordFilter(String words) {
        for (String word : words.split(" ", -1)) {
            int end = 0;
            while (end < word.length() && isLetter(word.charAt(end))) {
                end++;
            }
            hashes.set(word.substring(0, end).hashCode() & MASK);
        }
    }

    /** The text may still have its JSON escapes. */
    boolean occurIn(String text) {
        int hash = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            if (isLetter(c)) {
                hash = hash * 31 + c;
            } else if (hash != 0 && hashes.get(hash & MASK)) {
                return true;
            } else {
                hash = 0;
            }
        }
        // A word may hide behind the n or t of an escape.
        return (text.contains("\\n") || text.contains("\\t"))
                && occurIn(text.replace("\\n", " ").replace("\\t", " "));
    }

    private static boolean isLetter(char c) {
        return c >= 'a' && c <= 'z';
    }
}
