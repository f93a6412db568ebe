package dev.rollcall.search;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Rules out bytes that cannot hold a term, without decoding them. It looks for the term's longest part that JSON
 * spells as it is, in either letter case.
 *
 * <p>The method is SBNDM2 (Holub and Durian): it reads two bytes at the end of a window, and nearly always finds that
 * it can move on by the whole window.
 */
final class Probe {
    /** For each byte, a bit for each position at which the part may have it. The last position is the lowest bit. */
    private final int[] positions = new int[256];

    private final int length;

    /** Takes a folded term. */
    Probe(String term) {
        String part = longestUnescaped(term);
        StringBuilder capitals = new StringBuilder();
        for (int i = 0; i < part.length(); i += Character.charCount(part.codePointAt(i))) {
            capitals.appendCodePoint(Letters.capital(part.codePointAt(i)));
        }
        byte[] lower = part.getBytes(UTF_8);
        byte[] upper = capitals.toString().getBytes(UTF_8);
        length = Math.min(lower.length, Integer.SIZE);
        for (int i = 0; i < length; i++) {
            positions[lower[i] & 0xff] |= 1 << (length - 1 - i);
            positions[upper[i] & 0xff] |= 1 << (length - 1 - i);
        }
    }

    private static String longestUnescaped(String term) {
        String longest = "";
        int start = 0;
        for (int at = 0; at <= term.length(); at++) {
            if (at == term.length() || term.charAt(at) < ' ' || term.charAt(at) == '"' || term.charAt(at) == '\\') {
                longest = at - start > longest.length() ? term.substring(start, at) : longest;
                start = at + 1;
            }
        }
        return longest;
    }

    /** How many bytes it looks for. A longer probe is quicker and rules out more. */
    int length() {
        return length;
    }

    /** False only if the term is not in these bytes, which must be {@link RawText#isPlain}. */
    boolean mayBeIn(byte[] bytes, int from, int to) {
        if (length < 2) {
            return length == 0 || hasByte(bytes, from, to);
        }
        int[] table = positions;
        int stride = length - 1;
        for (int end = from + stride; end < to; end += stride) {
            int alive = (table[bytes[end] & 0xff] << 1) & table[bytes[end - 1] & 0xff];
            if (alive != 0) {
                int start = end - stride;
                for (end--; alive != 0 && end > start; end--) {
                    alive = (alive << 1) & table[bytes[end - 1] & 0xff];
                }
                if (alive != 0) {
                    return true;
                }
                end++;
            }
        }
        return false;
    }

    private boolean hasByte(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (positions[bytes[at] & 0xff] != 0) {
                return true;
            }
        }
        return false;
    }
}
