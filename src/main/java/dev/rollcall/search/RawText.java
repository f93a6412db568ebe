package dev.rollcall.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.text.Cells;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Tells when raw bytes are enough to rule a match out. */
final class RawText {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final int DELETE = 0x7f;

    private RawText() {}

    /**
     * Whether a {@link Probe} can be trusted with this UTF-8 text or JSON: it has no escape that hides a letter,
     * nothing that {@link Letters#seen} would change, and each letter is its folded form or the {@link Letters#capital} of that.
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
            int folded = Letters.fold(letter);
            if (Letters.combines(letter) || (letter != folded && letter != Letters.capital(folded))) {
                return false;
            }
        }
        return Cells.clean(run).length() == run.length();
    }
}
