package dev.rollcall.bus;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * A command that was started in the background.
 *
 * @param <R> the result
 */
public final class Running<R> {
    private final Job job;
    private final CompletableFuture<R> result;

    Running(Job job, CompletableFuture<R> result) {
        this.job = job;
        this.result = result;
    }

    /** Asks the command to stop at its next record. It leaves nothing half written. */
    public void cancel() {
        job.cancel();
    }

    public boolean isDone() {
        return result.isDone();
    }

    /**
     * Waits for the result.
     *
     * @throws Problem if the command failed or was cancelled
     */
    public R await() {
        try {
            return result.join();
        } catch (CompletionException wrapper) {
            throw Problem.of(requireNonNullElse(wrapper.getCause(), wrapper));
        }
    }
}
