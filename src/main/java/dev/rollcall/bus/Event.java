package dev.rollcall.bus;

import org.jspecify.annotations.Nullable;

/** What a running command reports: one {@link Started}, any number of the others, and exactly one {@link Ended}. */
public sealed interface Event {
    /** The command that this event is about. */
    Command<?> command();

    record Started(Command<?> command) implements Event {}

    /** How far the work has come. {@code total} is 0 when it is not known. */
    record Progress(Command<?> command, String activity, long bytes, long total, long records, long tokens)
            implements Event {}

    /** One streamed result. Each command documents the type of its values. */
    record Found(Command<?> command, Object value) implements Event {}

    record Warned(Command<?> command, String message) implements Event {}

    /** Holds either the result or the problem. */
    record Ended(
            Command<?> command,
            @Nullable Object result,
            @Nullable Problem problem) implements Event {}
}
