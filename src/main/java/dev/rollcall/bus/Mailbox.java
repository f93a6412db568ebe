package dev.rollcall.bus;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;

/**
 * A listener that holds events for another thread, such as the app's loop. Each command's progress overwrites one
 * slot, streamed results wait while the box is full, and nothing else is ever held up or dropped.
 */
public final class Mailbox implements Consumer<Event>, AutoCloseable {
    private static final int CAPACITY = 4096;

    private final Runnable wake;
    private final List<Event> events = new ArrayList<>();
    private final IdentityHashMap<Command<?>, Event> progress = new IdentityHashMap<>();
    private boolean closed;

    /** Makes a mailbox that calls {@code wake} after each event, to tell the reader to {@link #drain}. */
    public Mailbox(Runnable wake) {
        this.wake = wake;
    }

    @Override
    public void accept(Event event) {
        hold(event);
        wake.run();
    }

    private synchronized void hold(Event event) {
        if (event instanceof Event.Progress) {
            progress.put(event.command(), event);
            return;
        }
        try {
            while (event instanceof Event.Found && events.size() >= CAPACITY && !closed) {
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        if (event instanceof Event.Ended) {
            progress.remove(event.command());
        }
        events.add(event);
    }

    /** Takes all waiting events in order, then the latest progress of each command that is still running. */
    public synchronized List<Event> drain() {
        List<Event> taken = new ArrayList<>(events);
        taken.addAll(progress.values());
        events.clear();
        progress.clear();
        notifyAll();
        return taken;
    }

    /** Lets waiting producers go, when nobody will drain again. */
    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }
}
