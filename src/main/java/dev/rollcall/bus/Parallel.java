package dev.rollcall.bus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Shares independent pieces of one job among the machine's cores. */
public final class Parallel {
    private static final int MOST_THREADS = 4;

    /** One numbered piece of work. */
    public interface Piece {
        void run(int index) throws IOException;
    }

    private final int count;
    private final Piece piece;
    private final AtomicInteger next = new AtomicInteger();
    private volatile @Nullable Problem failure;

    private Parallel(int count, Piece piece) {
        this.count = count;
        this.piece = piece;
    }

    public static int threads() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Runs pieces 0 to {@code count - 1}, started in order. The first failure stops the rest and is thrown here. */
    public static void each(int count, Piece piece) {
        new Parallel(count, piece).run();
    }

    /** Runs code on another thread for the classes that it loads. Nobody waits for it. */
    public static void preload(Runnable loading) {
        Thread thread = new Thread(loading, "rollcall-preload");
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        List<Thread> others = new ArrayList<>();
        for (int left = count < 2 ? 0 : Math.min(count, threads()) - 1; left > 0; left--) {
            Thread thread = new Thread(this::work, "rollcall-worker");
            thread.setDaemon(true);
            thread.start();
            others.add(thread);
        }
        work();
        try {
            for (Thread thread : others) {
                thread.join();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            fail(Problem.cancelled());
        }
        Problem problem = failure;
        if (problem != null) {
            throw problem;
        }
    }

    private void work() {
        try {
            for (int index; (index = next.getAndIncrement()) < count && failure == null; ) {
                piece.run(index);
            }
        } catch (IOException | RuntimeException | VirtualMachineError | LinkageError thrown) {
            fail(Problem.of(thrown));
        }
    }

    private synchronized void fail(Problem problem) {
        if (failure == null) {
            failure = problem;
        }
    }
}
