package dev.rollcall.text.secret;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Finds and removes possible secrets.
 *
 * <p>Time is linear in the text: each detector either consumes what it reads or looks a bounded distance ahead.
 * JSON-escaped text is decoded one level at a time and scanned again, so no detector knows about escapes.
 */
public final class Secrets {
    static final String MARK = "[REDACTED:";
    private static final int ESCAPE_LEVELS = 5;
    private static final int REDACTION_ROUNDS = 4;

    private Secrets() {}

    /** The possible secrets in {@code text}, in order and without overlaps. */
    public static List<Secret> find(String text) {
        List<Secret> merged = new ArrayList<>();
        List<Secret> all = scan(text, ESCAPE_LEVELS);
        Collections.sort(all);
        for (Secret next : all) {
            int last = merged.size() - 1;
            if (last < 0 || merged.get(last).end() < next.start()) {
                merged.add(next);
            } else if (merged.get(last).end() < next.end()) {
                Secret open = merged.get(last);
                merged.set(last, new Secret(open.kind(), open.start(), next.end()));
            }
        }
        return merged;
    }

    /** {@code text} with each possible secret replaced by a mark that names its kind. A scan of it finds nothing. */
    public static String redact(String text) {
        // A replacement can uncover a neighbour, such as a name that was glued to the end of a token.
        for (int round = 0; round < REDACTION_ROUNDS; round++) {
            List<Secret> found = find(text);
            if (found.isEmpty()) {
                return text;
            }
            StringBuilder clean = new StringBuilder(text.length());
            int from = 0;
            for (Secret secret : found) {
                clean.append(text, from, secret.start());
                clean.append(mark(secret.kind()));
                from = secret.end();
            }
            text = clean.append(text, from, text.length()).toString();
        }
        List<Secret> left = find(text);
        return left.isEmpty() ? text : mark(left.getFirst().kind());
    }

    /** What stands in place of a secret. */
    public static String mark(SecretKind kind) {
        return MARK + kind.label() + "]";
    }

    /** How many secrets were replaced in a text. */
    public static int countMarks(String text) {
        int count = 0;
        for (int at = text.indexOf(MARK); at >= 0; at = text.indexOf(MARK, at + 1)) {
            count++;
        }
        return count;
    }

    /** Whether a value is a secret only because of the name that it is stored under, such as a JSON key. */
    public static boolean isAssigned(String name, String value) {
        return Assignments.isSecret(name, value);
    }

    private static List<Secret> scan(String text, int levels) {
        List<Secret> found = new ArrayList<>();
        PrivateKeys.find(text, found);
        // The loops over every character are several times quicker on an array, until the JVM has warmed up.
        char[] chars = text.toCharArray();
        TokenShapes.find(text, chars, found);
        Assignments.find(text, chars, found);
        Unescaped inner = levels > 0 ? Unescaped.of(text) : null;
        if (inner != null) {
            for (Secret secret : scan(inner.text(), levels - 1)) {
                found.add(new Secret(secret.kind(), inner.origin(secret.start()), inner.origin(secret.end())));
            }
        }
        return found;
    }
}
