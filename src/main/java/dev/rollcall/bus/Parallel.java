package dev.rollcall.bus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Shares independent pieces of one job among the machine's cores. */
public final class Parallel {
    private static final int MOST_THREADS = 4;

    /** One numbered piece of work. */
    public interface Piece {
        void run(int index) throws IOException;
    }

    private Parallel() {}

    public static int threads() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Runs pieces 0 to {@code count - 1}, started in order. The first failure stops the rest and is thrown here. */
    public static void each(int count, Piece piece) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Problem> failure = new AtomicReference<>();
        Runnable worker = () -> {
            try {
                for (int index = next.getAndIncrement();
                        index < count && failure.get() == null;
                        index = next.getAndIncrement()) {
                    piece.run(index);
                }
            } catch (IOException | RuntimeException | VirtualMachineError | LinkageError thrown) {
                failure.compareAndSet(null, Problem.of(thrown));
            }
        };
        List<Thread> others = new ArrayList<>();
        while (others.size() < Math.min(count, threads()) - 1) {
            Thread thread = new Thread(worker, "rollcall-worker");
            thread.setDaemon(true);
            thread.start();
            others.add(thread);
        }
        worker.run();
        try {
            for (Thread thread : others) {
                thread.join();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            failure.compareAndSet(null, Problem.cancelled());
        }
        Problem problem = failure.get();
        if (problem != null) {
            throw problem;
        }
    }
}
