package dev.rollcall.text;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Estimates how many tokens a text costs under OpenAI's o200k tokenizer, without tokenizing it.
 *
 * <p>Each character has one of 128 classes, and each pair of neighbours has a weight: how many tokens start there, on
 * average. The estimate is the sum of the weights. A run of spaces counts as two, because it is one token or two.
 */
public final class Tokens {
    private static final byte[] WEIGHTS = TokenWeights.PAIRS.getBytes(StandardCharsets.ISO_8859_1);
    private static final byte[] CLASSES = classes();
    private static final int TWO_SPACES = ' ' << 7 | ' ';

    private Tokens() {}

    /** The estimated tokens of a text. */
    public static int of(String text) {
        long sum = 0;
        int before = '\n';
        int characters = 0;
        for (int i = 0; i < text.length(); i++) {
            int current = CLASSES[text.charAt(i)];
            if (current != ' ' || !text.startsWith("  ", i - 2)) {
                sum += WEIGHTS[before << 7 | current];
                characters++;
            }
            before = current;
        }
        return rounded(sum, characters);
    }

    /** The same as {@link #of} for the text of a JSON string, given the UTF-8 between its quotes, escapes and all. */
    public static int ofJson(byte[] bytes, int from, int to) {
        return ofBytes(bytes, from, to, '\\');
    }

    /** The same as {@link #of} for text in UTF-8. */
    public static int ofUtf8(byte[] bytes, int from, int to) {
        return ofBytes(bytes, from, to, 0);
    }

    private static int ofBytes(byte[] bytes, int from, int to, int escape) {
        byte[] weights = WEIGHTS;
        long sum = 0;
        int before = '\n';
        int characters = to - from;
        int at = from;
        while (at < to) {
            int current = bytes[at];
            if (current >= ' ' && current != escape) {
                at++;
            } else {
                int length = length(bytes, at, to);
                int character = decode(bytes, at, length);
                at += length;
                characters -= length - 1;
                if (character > Character.MAX_VALUE) {
                    int high = CLASSES[Character.MIN_HIGH_SURROGATE];
                    sum += weights[before << 7 | high];
                    before = high;
                    characters++;
                    character = Character.MIN_LOW_SURROGATE;
                }
                current = CLASSES[character];
            }
            int pair = before << 7 | current;
            sum += weights[pair];
            before = current;
            while (pair == TWO_SPACES && at < to && bytes[at] == ' ') {
                at++;
                characters--;
            }
        }
        return rounded(sum, characters);
    }

    /** The bytes in the escape or UTF-8 sequence that starts here; 1 if it is cut short. */
    private static int length(byte[] bytes, int at, int to) {
        int lead = bytes[at] & 0xFF;
        int length;
        if (lead == '\\') {
            length = at + 1 < to && bytes[at + 1] == 'u' ? 6 : 2;
        } else {
            length = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        }
        return length <= to - at ? length : 1;
    }

    private static int decode(byte[] bytes, int at, int length) {
        int lead = bytes[at] & 0xFF;
        if (length == 1) {
            return lead;
        }
        if (lead == '\\' && length == 2) {
            return switch (bytes[at + 1]) {
                case 'n' -> '\n';
                case 't' -> '\t';
                case 'r' -> '\r';
                case 'b', 'f' -> '\f';
                default -> bytes[at + 1] & 0x7F;
            };
        }
        int character = 0;
        if (lead == '\\') {
            for (int i = 2; i < length; i++) {
                character = character << 4 | (Character.digit(bytes[at + i], 16) & 0xF);
            }
            return character;
        }
        character = lead & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            character = character << 6 | (bytes[at + i] & 0x3F);
        }
        return character;
    }

    private static int rounded(long sum, int characters) {
        long scaled = sum - (long) characters * TokenWeights.ZERO;
        return (int) Math.max(Math.min(characters, 1), (scaled + TokenWeights.SCALE / 2) / TokenWeights.SCALE);
    }

    private static byte[] classes() {
        byte[] classes = new byte[Character.MAX_VALUE + 1];
        for (int c = 0; c < 128; c++) {
            classes[c] = (byte) (c >= ' ' || c == '\t' || c == '\n' || c == '\r' ? c : 0);
        }
        int[] ranges = TokenWeights.RANGES;
        for (int i = 0; i < ranges.length; i += 3) {
            fill(classes, ranges[i], ranges[i + 1] + 1, (byte) ranges[i + 2]);
        }
        byte tier = TokenWeights.FIRST_TIER;
        for (char c : TokenWeights.TIERS.toCharArray()) {
            if (c == '|') {
                tier++;
            } else {
                classes[c] = tier;
            }
        }
        return classes;
    }

    /** Like {@link Arrays#fill}, which at start-up is still interpreted and would take a millisecond. */
    private static void fill(byte[] array, int from, int to, byte value) {
        array[from] = value;
        for (int done = 1; done < to - from; done *= 2) {
            System.arraycopy(array, from, array, from + done, Math.min(done, to - from - done));
        }
    }
}
