package dev.rollcall.bus;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A processor's handle on its own run: where it is, how to report, and whether to stop. Safe for many threads. */
public final class Job {
    private static final long PROGRESS_NANOS = 50_000_000;

    /** What the steps of one job share. */
    private static final class Whole {
        final List<Thread> chores = new CopyOnWriteArrayList<>();
        volatile boolean cancelled;
    }

    private final Host host;
    private final Command<?> command;
    private final Consumer<Event> listener;
    private final Whole whole;
    private long lastProgress = System.nanoTime() - PROGRESS_NANOS;

    Job(Host host, Command<?> command, Consumer<Event> listener) {
        this(host, command, listener, new Whole());
    }

    private Job(Host host, Command<?> command, Consumer<Event> listener, Whole whole) {
        this.host = host;
        this.command = command;
        this.listener = listener;
        this.whole = whole;
    }

    public Host host() {
        return host;
    }

    Command<?> command() {
        return command;
    }

    /** The same job for a step whose own progress and streamed results would only confuse. Warnings still pass. */
    public Job quiet() {
        return passing(Event.Warned.class, this::emit);
    }

    /** The same job for one of many steps, whose progress the listener adds up. Nothing else passes. */
    public Job part(Consumer<Event.Progress> listener) {
        return passing(Event.Progress.class, listener);
    }

    private <E extends Event> Job passing(Class<E> type, Consumer<E> receiver) {
        Consumer<Event> filter = event -> {
            if (type.isInstance(event)) {
                receiver.accept(type.cast(event));
            }
        };
        return new Job(host, command, filter, whole);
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
        whole.chores.add(thread);
    }

    void awaitChores() {
        try {
            for (Thread chore : whole.chores) {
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
        if (whole.cancelled) {
            throw Problem.cancelled();
        }
    }

    // A flag, not an interrupt, which would close the FileChannel that the processor is using.
    void cancel() {
        whole.cancelled = true;
    }

    synchronized void emit(Event event) {
        listener.accept(event);
    }
}
