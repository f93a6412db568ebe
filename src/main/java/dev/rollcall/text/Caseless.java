package dev.rollcall.text;

/** Finds text in any letter case. */
public final class Caseless {
    private Caseless() {}

    /** Where the words next are in the text, or -1. Empty words are nowhere. */
    public static int find(String text, String words, int from) {
        if (words.isEmpty()) {
            return -1;
        }
        char lower = Character.toLowerCase(Character.toUpperCase(words.charAt(0)));
        char upper = Character.toUpperCase(lower);
        for (int at = from, last = text.length() - words.length(); at <= last; at++) {
            char c = text.charAt(at);
            if ((c == lower || c == upper || c >= 0x80) && text.regionMatches(true, at, words, 0, words.length())) {
                return at;
            }
        }
        return -1;
    }
}
