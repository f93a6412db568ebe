package dev.rollcall.bus;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** Runs commands in their lanes and tells a listener what happens. Listeners are called on the command's thread. */
public final class Bus implements AutoCloseable {
    private static final int SCAN_THREADS = 5;
    private static final Duration WIND_DOWN = Duration.ofSeconds(10);

    private final Map<Lane, ExecutorService> lanes = new EnumMap<>(Lane.class);
    private final List<Job> active = new ArrayList<>();
    private final ReentrantLock writing = new ReentrantLock(true);

    /**
     * Runs a command on the calling thread.
     *
     * @throws Problem if it fails or is cancelled
     */
    public <R> R run(Host host, Command<R> command, Consumer<Event> listener) {
        return execute(command, admit(host, command, listener));
    }

    /** Runs a command in the background. */
    public <R> Running<R> start(Host host, Command<R> command, Consumer<Event> listener) {
        Job job = admit(host, command, listener);
        return new Running<>(job, CompletableFuture.supplyAsync(() -> execute(command, job), lane(command.lane())));
    }

    public synchronized boolean isIdle() {
        return active.isEmpty();
    }

    /** Waits until every command has sent its {@code Ended}, and says whether that happened in time. */
    public synchronized boolean awaitIdle(Duration limit) {
        long deadline = System.nanoTime() + limit.toNanos();
        try {
            while (!active.isEmpty() && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return active.isEmpty();
    }

    public synchronized void cancelAll() {
        for (Job job : active) {
            job.cancel();
        }
    }

    /** Cancels all commands and gives them time to clean up. */
    @Override
    public synchronized void close() {
        cancelAll();
        awaitIdle(WIND_DOWN);
        for (ExecutorService lane : lanes.values()) {
            lane.shutdown();
        }
        lanes.clear();
    }

    private synchronized Job admit(Host host, Command<?> command, Consumer<Event> listener) {
        for (Job other : active) {
            Command<?> earlier = other.command();
            if (command.lane() == Lane.PREVIEW
                    && earlier.lane() == Lane.PREVIEW
                    && earlier.getClass() == command.getClass()) {
                other.cancel();
            }
        }
        Job job = new Job(host, command, listener);
        active.add(job);
        return job;
    }

    private <R> R execute(Command<R> command, Job job) {
        R result = null;
        Problem problem = null;
        try {
            job.emit(new Event.Started(command));
            job.checkCancelled();
            result = command.lane() == Lane.WRITE ? write(command, job) : command.run(job);
            return result;
        } catch (IOException | RuntimeException | VirtualMachineError | LinkageError failure) {
            problem = Problem.of(failure);
            throw problem;
        } finally {
            try {
                job.awaitChores();
                job.emit(new Event.Ended(command, result, problem));
            } finally {
                retire(job);
            }
        }
    }

    private <R> R write(Command<R> command, Job job) throws IOException {
        if (job.host().readOnly()) {
            throw Problem.refused("That would write, and rollcall is running with --read-only.");
        }
        writing.lock();
        try {
            job.checkCancelled();
            return command.run(job);
        } finally {
            writing.unlock();
        }
    }

    private synchronized void retire(Job job) {
        active.remove(job);
        notifyAll();
    }

    private synchronized ExecutorService lane(Lane lane) {
        return lanes.computeIfAbsent(
                lane,
                key -> Executors.newFixedThreadPool(key == Lane.WRITE ? 1 : SCAN_THREADS, task -> {
                    Thread thread = new Thread(task, "rollcall-" + key);
                    thread.setDaemon(true);
                    return thread;
                }));
    }
}
