package dev.rollcall.handoff.bundle;

import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.SecretKind;
import dev.rollcall.text.secret.Secrets;
import java.util.List;
import java.util.StringJoiner;

/**
 * One reason why a bundle is not valid. It never holds a secret's value.
 *
 * @param place a file, with a field or line where there is one
 */
public record Finding(Check check, String place, String message) {
    /** The test that failed. */
    public enum Check {
        FILES,
        HASH,
        SCHEMA,
        VIEW,
        SECRET
    }

    public Finding {
        // Both can quote a name or a piece of broken JSON from the bundle.
        place = Secrets.redact(Cells.line(place));
        message = Secrets.redact(Cells.line(message));
    }

    static Finding secret(String place, SecretKind kind) {
        return new Finding(Check.SECRET, place, "holds a possible secret (" + kind.label() + ")");
    }

    /** One indented line for each finding. */
    public static String list(List<Finding> findings) {
        StringJoiner lines = new StringJoiner("\n");
        for (Finding finding : findings) {
            lines.add("  " + finding);
        }
        return lines.toString();
    }

    @Override
    public String toString() {
        return place + ": " + message;
    }
}
