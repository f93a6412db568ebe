package dev.rollcall.bus;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Makes a series of values on another thread, a few before they are taken, so that neither side waits for the other. */
public final class Ahead<T> implements AutoCloseable {
    private static final int DEPTH = 3;

    /** Gives the next value, or null after the last. */
    public interface Maker<T> {
        @Nullable
        T make() throws IOException;
    }

    private final Deque<T> made = new ArrayDeque<>();
    private boolean ended;
    private boolean closed;
    private @Nullable Problem failure;

    private Ahead() {}

    public static <T> Ahead<T> of(Maker<T> maker) {
        Ahead<T> ahead = new Ahead<>();
        Thread thread = new Thread(() -> ahead.work(maker), "rollcall-ahead");
        thread.setDaemon(true);
        thread.start();
        return ahead;
    }

    /** The next value, or null after the last. A failure of the maker is thrown in its place in the series. */
    public synchronized @Nullable T next() {
        while (made.isEmpty() && !ended) {
            pause();
        }
        if (made.isEmpty() && failure != null) {
            throw failure;
        }
        notifyAll();
        return made.pollFirst();
    }

    /** Returns once the maker has stopped. */
    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
        while (!ended) {
            pause();
        }
    }

    private void work(Maker<T> maker) {
        Problem problem = null;
        try {
            T value = maker.make();
            while (value != null && put(value)) {
                value = maker.make();
            }
        } catch (IOException | RuntimeException | Error thrown) {
            problem = Problem.of(thrown);
        } finally {
            end(problem);
        }
    }

    /** Whether another is wanted. */
    private synchronized boolean put(T value) {
        made.addLast(value);
        notifyAll();
        while (made.size() >= DEPTH && !closed) {
            pause();
        }
        return !closed;
    }

    private synchronized void end(@Nullable Problem problem) {
        failure = problem;
        ended = true;
        notifyAll();
    }

    @SuppressWarnings("WaitNotInLoop") // Each caller has the loop.
    private void pause() {
        try {
            wait();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Problem.cancelled();
        }
    }
}
