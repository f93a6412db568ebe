package dev.rollcall.bus;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A processor's handle on its own run: where it is, how to report, and whether to stop. Safe for many threads. */
public final class Job {
    private static final long PROGRESS_NANOS = 50_000_000;

    private final Host host;
    private final Command<?> command;
    private final Consumer<Event> listener;
    private final AtomicBoolean cancelled;
    private final List<Thread> chores;
    private long lastProgress = System.nanoTime() - PROGRESS_NANOS;

    Job(Host host, Command<?> command, Consumer<Event> listener) {
        this(host, command, listener, new AtomicBoolean(), new CopyOnWriteArrayList<>());
    }

    private Job(Host host, Command<?> command, Consumer<Event> listener, AtomicBoolean cancelled, List<Thread> chores) {
        this.chores = chores;
        this.host = host;
        this.command = command;
        this.listener = listener;
        this.cancelled = cancelled;
    }

    public Host host() {
        return host;
    }

    Command<?> command() {
        return command;
    }

    /** The same job for a step whose own progress and streamed results would only confuse. Warnings still pass. */
    public Job quiet() {
        Consumer<Event> warnings = event -> {
            if (event instanceof Event.Warned) {
                emit(event);
            }
        };
        return new Job(host, command, warnings, cancelled, chores);
    }

    /** The same job for one of many steps, whose progress the listener adds up. Nothing else passes. */
    public Job part(Consumer<Event.Progress> listener) {
        Consumer<Event> progress = event -> {
            if (event instanceof Event.Progress step) {
                listener.accept(step);
            }
        };
        return new Job(host, command, progress, cancelled, chores);
    }

    /** Reports progress, at most 20 times a second however often it is called, and checks for cancellation. */
    public synchronized void progress(String activity, long bytes, long total, long records, long tokens) {
        checkCancelled();
        long now = System.nanoTime();
        if (now - lastProgress >= PROGRESS_NANOS) {
            lastProgress = now;
            emit(new Event.Progress(command, activity, bytes, total, records, tokens));
        }
    }

    /** Does a chore whose outcome does not matter, such as saving a cache, beside the work. The command ends after it. */
    public void meanwhile(Runnable chore) {
        Thread thread = new Thread(chore, "rollcall-chore");
        thread.start();
        chores.add(thread);
    }

    void awaitChores() {
        try {
            for (Thread chore : chores) {
                chore.join();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public void found(Object value) {
        emit(new Event.Found(command, value));
    }

    public void warn(String message) {
        emit(new Event.Warned(command, message));
    }

    /** Throws a cancelled {@link Problem} if the job should stop. Cheap enough to call for each record. */
    public void checkCancelled() {
        if (cancelled.get()) {
            throw Problem.cancelled();
        }
    }

    // A flag, not an interrupt, which would close the FileChannel that the processor is using.
    void cancel() {
        cancelled.set(true);
    }

    synchronized void emit(Event event) {
        listener.accept(event);
    }
}
