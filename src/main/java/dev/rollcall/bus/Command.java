package dev.rollcall.bus;

import java.io.IOException;

/**
 * An operation, as an immutable record of its arguments.
 *
 * @param <R> the result
 */
public interface Command<R> {
    Lane lane();

    /** Runs the command's processor on this thread. Front ends go through the {@link Bus}. */
    R run(Job job) throws IOException;
}
