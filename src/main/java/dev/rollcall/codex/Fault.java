package dev.rollcall.codex;

import dev.rollcall.bus.Problem;
import java.nio.file.Path;

/** A place in a rollout that could not be read as it stands. */
public record Fault(Path file, int line, Cause cause) {
    /** What is wrong there. */
    public enum Cause {
        MALFORMED("The line is not valid JSON."),
        HALF_RECORD("Half a record comes before a whole one."),
        INVALID_UTF8("The line holds bytes that are not UTF-8 text."),
        NUL_BYTES("The line holds NUL bytes, as a crash leaves them."),
        BROKEN_COMPRESSION("The compressed data breaks off here."),
        NO_HEADER("The file has no readable session header."),
        MISSING_BASE("The file that this fork continues is gone or cut short."),
        TOO_LONG("The line is longer than 256 MB, the most that rollcall reads.");

        private final String description;

        Cause(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    public Problem toProblem() {
        return Problem.failed(cause.description()).at(file, line);
    }

    /** Why nothing at all can be read from a file. */
    static Problem notASession(Path file, boolean empty) {
        return Problem.failed(
                        empty
                                ? "The file is empty."
                                : "It has no session header: it is not a Codex session, or not UTF-8 text.")
                .at(file);
    }
}
