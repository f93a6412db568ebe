import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import com.knuddels.jtokkit.api.IntArrayList;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Prints TokenWeights.java, fitted to the o200k tokenizer on the text files named as arguments. See docs/tokens.md.
 *
 * <p>The weight of a pair of classes starts as the mean number of tokens that start within the second character. It is
 * then moved so that pieces of the texts add up to their true counts, which makes up for what pairs cannot see.
 */
public final class FitTokens {
    private static final int CLASSES = 128;
    private static final int SCALE = 20;
    private static final char ZERO = '#';
    private static final char LARGEST = 'z';
    /** How many observations a pair needs to count for as much as the mean of similar pairs. */
    private static final double PRIOR = 3;

    private static final int PIECE = 200;
    private static final int ROUNDS = 50;
    /** A pair that was seen this often moves at half the speed of a common one. */
    private static final double INERTIA = 50;

    /** First character, last character and class; later rows win. Printable ASCII, tab, LF and CR are their own. */
    private static final int[][] RANGES = {
        {0x0080, 0xFFFF, 1}, // any other script
        {0x00A0, 0x00BF, 2}, // punctuation
        {0x2000, 0x206F, 2},
        {0x00C0, 0x024F, 3}, // accented Latin
        {0x1E00, 0x1EFF, 4}, // Vietnamese
        {0x0370, 0x03FF, 5}, // Greek
        {0x0400, 0x042F, 6}, // Cyrillic capitals
        {0x0430, 0x04FF, 7}, // Cyrillic
        {0x0530, 0x06FF, 8}, // Armenian, Hebrew, Arabic
        {0x0900, 0x0DFF, 11}, // Indic, Georgian
        {0x10A0, 0x10FF, 11},
        {0x0E00, 0x0E7F, 12}, // Thai
        {0x2070, 0x2BFF, 14}, // arrows and symbols
        {0xFE00, 0xFE0F, 14},
        {0x2500, 0x259F, 15}, // box drawing
        {0x3000, 0x303F, 16}, // CJK punctuation
        {0xFF00, 0xFF5E, 16},
        {0x3040, 0x309F, 17}, // hiragana
        {0x30A0, 0x30FF, 18}, // katakana
        {0xAC00, 0xD7AF, 19}, // rare Hangul
        {0x4E00, 0x9FFF, 20}, // rare Han
        {0xD800, 0xDBFF, 21}, // surrogates
        {0xDC00, 0xDFFF, 22},
        {0xFFFD, 0xFFFD, 23},
    };

    /** Han and Hangul that are a token by themselves take a class from here up, by how many tokens hold them. */
    private static final int FIRST_TIER = 24;

    private static final int[] HAN_TIERS = {20, 8, 4, 2, 1};
    private static final int[] HANGUL_TIERS = {12, 4, 1};

    private final Encoding o200k = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);
    private final int[] classOf = new int[0x10000];
    private final double[][] seen = new double[CLASSES][CLASSES];
    private final double[][] started = new double[CLASSES][CLASSES];
    private final double[][] weights = new double[CLASSES][CLASSES];
    private final List<Piece> pieces = new ArrayList<>();

    /** The classes of some characters, after that of the one before them, and the tokens that start within them. */
    private record Piece(int[] classes, int tokens) {}

    public static void main(String[] files) throws IOException {
        var fit = new FitTokens();
        fit.classify();
        for (String file : files) {
            fit.observe(Files.readString(Path.of(file)));
        }
        fit.settle();
        System.out.writeBytes(fit.source().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    private void classify() {
        Arrays.setAll(classOf, c -> c >= ' ' && c < CLASSES || c == '\t' || c == '\n' || c == '\r' ? c : 0);
        for (int[] range : RANGES) {
            Arrays.fill(classOf, range[0], range[1] + 1, range[2]);
        }
        int[] tokensHolding = new int[classOf.length];
        for (int token = 0; token < 199_998; token++) {
            new String(bytes(token), StandardCharsets.UTF_8).chars().forEach(c -> tokensHolding[c]++);
        }
        for (int c = 0; c < classOf.length; c++) {
            boolean han = classOf[c] == 20;
            if ((han || classOf[c] == 19) && o200k.countTokensOrdinary(Character.toString(c)) == 1) {
                int holding = tokensHolding[c];
                long tier = Arrays.stream(han ? HAN_TIERS : HANGUL_TIERS)
                        .filter(least -> holding < least)
                        .count();
                classOf[c] = FIRST_TIER + (han ? 0 : HAN_TIERS.length) + (int) tier;
            }
        }
    }

    private void observe(String text) {
        int[] starts = new int[text.length()];
        IntArrayList tokens = o200k.encodeOrdinary(text);
        int at = -1;
        int next = 0;
        for (int i = 0; i < tokens.size(); i++) {
            byte[] token = bytes(tokens.get(i));
            for (int j = 0; j < token.length; j++) {
                if ((token[j] & 0xC0) != 0x80) {
                    at = next;
                    next += (token[j] & 0xF8) == 0xF0 ? 2 : 1;
                }
                starts[at] += j == 0 ? 1 : 0;
            }
        }
        int[] classes = new int[starts.length];
        int kept = 0;
        for (int i = 0; i < starts.length; i++) {
            if (text.startsWith("   ", i - 2)) {
                starts[kept - 1] += starts[i]; // as in Tokens, a run of spaces counts as two
            } else {
                classes[kept] = classOf[text.charAt(i)];
                starts[kept++] = starts[i];
            }
        }
        for (int i = 1; i < kept; i++) {
            seen[classes[i - 1]][classes[i]]++;
            started[classes[i - 1]][classes[i]] += starts[i];
        }
        for (int i = 1; i + PIECE <= kept; i += PIECE) {
            pieces.add(new Piece(
                    Arrays.copyOfRange(classes, i - 1, i + PIECE),
                    Arrays.stream(starts, i, i + PIECE).sum()));
        }
    }

    /** Gradient descent on the squared error of the pieces, stopped early so that it stays near the means. */
    private void settle() {
        for (int pair = 0; pair < CLASSES * CLASSES; pair++) {
            weights[pair / CLASSES][pair % CLASSES] = mean(pair / CLASSES, pair % CLASSES);
        }
        for (int round = 0; round < ROUNDS; round++) {
            double[][] owed = new double[CLASSES][CLASSES];
            for (Piece piece : pieces) {
                int[] classes = piece.classes();
                double error = piece.tokens();
                for (int i = 1; i <= PIECE; i++) {
                    error -= weights[classes[i - 1]][classes[i]];
                }
                for (int i = 1; i <= PIECE; i++) {
                    owed[classes[i - 1]][classes[i]] += error / PIECE;
                }
            }
            for (int a = 0; a < CLASSES; a++) {
                for (int b = 0; b < CLASSES; b++) {
                    weights[a][b] = Math.max(0, weights[a][b] + owed[a][b] / (seen[a][b] + INERTIA));
                }
                // Most of a script such as Cyrillic is this one pair. Rounded early, others can make up for it.
                weights[a][a] = round < ROUNDS / 4 ? weights[a][a] : Math.rint(weights[a][a] * SCALE) / SCALE;
            }
        }
    }

    private byte[] bytes(int token) {
        var one = new IntArrayList();
        one.add(token);
        return o200k.decodeBytes(one);
    }

    /** A pair that was seldom seen leans on the plain mean of the pairs of its kind, where rare ones count equally. */
    private double mean(int first, int second) {
        double sum = 1;
        double pairs = 1;
        for (int a = 0; a < CLASSES; a++) {
            for (int b = 0; b < CLASSES; b++) {
                if (seen[a][b] > 0 && kind(a) == kind(first) && kind(b) == kind(second)) {
                    sum += started[a][b] / seen[a][b];
                    pairs++;
                }
            }
        }
        return (started[first][second] + PRIOR * sum / pairs) / (seen[first][second] + PRIOR);
    }

    private static int kind(int c) {
        if (c <= ' ') {
            return c;
        }
        return Character.isLowerCase(c) ? 'a' : Character.isUpperCase(c) ? 'A' : Character.isDigit(c) ? '0' : '.';
    }

    private String source() {
        var pairs = new StringBuilder();
        for (int first = 0; first < CLASSES; first++) {
            double owed = 0; // rounding errors are carried along a row, so that they cancel out
            for (int second = 0; second < CLASSES; second++) {
                double exact = weights[first][second] * SCALE;
                double count = seen[first][second];
                double nudge = count == 0 ? 0 : Math.max(-0.5, Math.min(0.5, owed / count));
                long rounded = Math.max(0, Math.min(LARGEST - ZERO, Math.round(exact + nudge)));
                owed += (exact - rounded) * count;
                pairs.append((char) (ZERO + rounded));
            }
        }
        var ranges = new StringBuilder();
        for (int[] range : RANGES) {
            ranges.append("        0x%04X, 0x%04X, %d,\n".formatted(range[0], range[1], range[2]));
        }
        var tiers = new StringBuilder();
        for (int tier = FIRST_TIER; tier < ' '; tier++) {
            for (int c = CLASSES; c < classOf.length; c++) {
                tiers.append(classOf[c] == tier ? Character.toString(c) : "");
            }
            tiers.append('|');
        }
        return """
                package dev.rollcall.text;

                /** The tables behind {@link Tokens}. Written by scripts/FitTokens.java; do not edit. */
                final class TokenWeights {
                    static final int SCALE = %d;
                    static final char ZERO = '%c';
                    static final int FIRST_TIER = %d;

                    /** Tokens times SCALE, plus ZERO, for each of 128 by 128 pairs of classes. */
                    static final String PAIRS = %s;

                    /** Han and Hangul by how readily they join into tokens: one class up to each bar, from FIRST_TIER on. */
                    static final String TIERS = %s;

                    /** First character, last character, class. */
                    static final int[] RANGES = {
                %s    };

                    private TokenWeights() {}
                }
                """.formatted(SCALE, ZERO, FIRST_TIER, textBlock(pairs, 128), textBlock(tiers, 52), ranges);
    }

    private static String textBlock(StringBuilder text, int width) {
        var block = new StringBuilder("\"\"\"\n");
        for (int at = 0; at < text.length(); at += width) {
            String line = text.substring(at, Math.min(text.length(), at + width));
            block.append(" ".repeat(12)).append(line.replace("\\", "\\\\")).append("\\\n");
        }
        return block.append(" ".repeat(12)).append("\"\"\"").toString();
    }
}
