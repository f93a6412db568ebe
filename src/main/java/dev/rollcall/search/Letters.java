package dev.rollcall.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.text.Cells;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.text.Normalizer;

/** What counts as the same text, and when raw bytes are enough to tell. */
final class Letters {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final int DELETE = 0x7f;

    private Letters() {}

    /** Text as a terminal showed it: no colour codes, a redrawn line on a line of its own, accents on their letters. */
    static String seen(String text) {
        String clean = Cells.clean(withNewlines(text));
        for (int i = 0; i < clean.length(); i++) {
            if (combines(clean.charAt(i))) {
                return Normalizer.normalize(clean, Normalizer.Form.NFC);
            }
        }
        return clean;
    }

    /** All that {@link #seen} does to text that {@link #isPlain}. */
    static String withNewlines(String text) {
        return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Where a folded term next is in the text, in any letter case, or -1. */
    static int find(String text, String term, int from) {
        char lower = term.charAt(0);
        char upper = Character.toUpperCase(lower);
        for (int at = from, last = text.length() - term.length(); at <= last; at++) {
            char c = text.charAt(at);
            if ((c == lower || c == upper || c >= 0x80) && text.regionMatches(true, at, term, 0, term.length())) {
                return at;
            }
        }
        return -1;
    }

    /** The text in one letter case. */
    static String fold(String text) {
        StringBuilder folded = new StringBuilder();
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            folded.appendCodePoint(fold(text.codePointAt(i)));
        }
        return folded.toString();
    }

    private static int fold(int letter) {
        return Character.toLowerCase(Character.toUpperCase(letter));
    }

    /** The one other spelling of a folded letter that {@link #isPlain} text can have. It is as long in UTF-8. */
    static int capital(int folded) {
        int capital = Character.toUpperCase(folded);
        return utf8Length(capital) == utf8Length(folded) ? capital : folded;
    }

    /**
     * Whether a {@link Probe} can be trusted with this UTF-8 text or JSON: it has no escape that hides a letter,
     * nothing that {@link #seen} would change, and each letter is its folded form or the {@link #capital} of that.
     *
     * @param nested whether JSON inside its strings, which doubles its backslashes, will be decoded too
     */
    static boolean isPlain(byte[] bytes, int length, boolean nested) {
        int at = 0;
        while ((at = nextUnusual(bytes, at, length)) < length) {
            int end = at + 1;
            if (bytes[at] == '\\') {
                if (end < length && isHiding(bytes[end])) {
                    return false;
                }
                end += !nested && end < length && bytes[end] == '\\' ? 1 : 0;
            } else {
                while (end < length && bytes[end] < 0) {
                    end++;
                }
                if (!isRegular(new String(bytes, at, end - at, UTF_8))) {
                    return false;
                }
            }
            at = end;
        }
        return true;
    }

    private static boolean isHiding(byte escaped) {
        return escaped == 'u' || escaped == '/' || escaped == 'b' || escaped == 'f';
    }

    /** The index of the next backslash that is not before an {@code n}, or of the next byte above {@code ~}. */
    private static int nextUnusual(byte[] bytes, int from, int length) {
        int at = from;
        for (; at < length - Long.BYTES; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            long notBackslash = (word ^ (ONES * '\\')) + ~HIGH_BITS;
            long notN = (((long) WORDS.get(bytes, at + 1) & ~HIGH_BITS) ^ (ONES * 'n')) + ~HIGH_BITS;
            if (((word | (word + ONES) | (~notBackslash & notN)) & HIGH_BITS) != 0) {
                break;
            }
        }
        while (at < length && bytes[at] >= 0 && bytes[at] != DELETE && bytes[at] != '\\') {
            at++;
        }
        return at;
    }

    private static boolean isRegular(String run) {
        for (int i = 0; i < run.length(); i += Character.charCount(run.codePointAt(i))) {
            int letter = run.codePointAt(i);
            int folded = fold(letter);
            if (combines(letter) || (letter != folded && letter != capital(folded))) {
                return false;
            }
        }
        return Cells.clean(run).length() == run.length();
    }

    /** Accents, kana voicing marks and Hangul jamo, which macOS keeps apart from their letters in file names. */
    private static boolean combines(int c) {
        return c >= 0x300 && (c <= 0x36f || c == 0x3099 || c == 0x309a || (c >= 0x1160 && c <= 0x11ff));
    }

    private static int utf8Length(int letter) {
        return letter < 0x80 ? 1 : letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
    }
}
