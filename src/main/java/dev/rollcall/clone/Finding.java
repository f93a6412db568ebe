package dev.rollcall.clone;

import dev.rollcall.session.Summary;
import java.nio.file.Path;

/**
 * One thing that is wrong with a session.
 *
 * @param line 1 if it is about the whole session
 * @param effect what it does to the user
 * @param fix the command that fixes it, or empty if none can
 */
public record Finding(
        String threadId, Severity severity, Flaw kind, Path path, int line, String message, String effect, String fix) {
    /** Damage stops a session from working as it should; a notice does not. */
    public enum Severity {
        DAMAGE,
        NOTICE
    }

    static Finding of(Summary session, Flaw kind, Path path, int line, String message, String fix) {
        return new Finding(
                session.threadId(),
                kind.isDamage() ? Severity.DAMAGE : Severity.NOTICE,
                kind,
                path,
                line,
                message,
                kind.effect(),
                fix);
    }
}
