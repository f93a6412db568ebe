package dev.rollcall.tui.app;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Event;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Mailbox;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Look;
import dev.rollcall.tui.screen.Tty;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The app's one thread: it takes keys, events and timers in turn, and draws when something has changed. */
public final class Loop implements Tty.Listener, AutoCloseable {
    private static final long MILLIS = 1_000_000;
    private static final long CALM_FRAME = 100 * MILLIS;
    private static final long BRISK_FRAME = 15 * MILLIS;
    private static final long NEVER = Long.MAX_VALUE;

    private record Timer(long due, Runnable action) {}

    private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
    private final AtomicBoolean hasMail = new AtomicBoolean();
    private final Mailbox mailbox = new Mailbox(this::wake);
    private final List<Timer> timers = new ArrayList<>();
    private long started = System.nanoTime();
    private final App app;
    private long lastKey;
    private long lastFrame;
    private long nextFrame;

    public Loop(Host host, Bus bus, Look look, Views views) {
        this.app = new App(host, bus, look, views, mailbox, this::later);
    }

    public App app() {
        return app;
    }

    private long now() {
        return System.nanoTime() - started;
    }

    private void later(Duration delay, Runnable action) {
        timers.add(new Timer(now() + delay.toNanos(), action));
    }

    @Override
    public void pressed(Key key) {
        inbox.add(() -> {
            lastKey = now();
            nextFrame = 0;
            app.keyboard().press(key);
        });
    }

    @Override
    public void catchUp() {
        Semaphore reached = new Semaphore(0);
        inbox.add(reached::release);
        reached.acquireUninterruptibly();
    }

    @Override
    public void resized() {
        inbox.add(() -> nextFrame = 0);
    }

    @Override
    public void hungUp() {
        inbox.add(app::stop);
    }

    private void wake() {
        if (!hasMail.getAndSet(true)) {
            inbox.add(this::readMail);
        }
    }

    /** Results are drawn at once and progress ten times a second, but what a key set off streams in briskly. */
    private void readMail() {
        hasMail.set(false);
        for (Event event : mailbox.drain()) {
            boolean brisk = event instanceof Event.Found && now() - lastKey < 2 * CALM_FRAME;
            long due = event instanceof Event.Ended ? 0 : lastFrame + (brisk ? BRISK_FRAME : CALM_FRAME);
            nextFrame = Math.min(nextFrame, due);
            app.attempt(() -> app.tasks().deliver(event));
        }
    }

    /** Runs until the first rows are drawn, or for a moment if they are slow to come. */
    public void runUntilLoaded() throws IOException {
        long deadline = now() + 3 * CALM_FRAME;
        // They are usually about to come, and a frame without them would only hold them up.
        lastFrame = now();
        nextFrame = app.keyboard().isHolding() ? lastFrame + CALM_FRAME : 0;
        while (app.keyboard().isHolding() && now() < deadline) {
            step(deadline);
        }
    }

    /** Runs until the user quits. */
    public void run() throws IOException {
        while (!app.isStopped()) {
            step(NEVER);
        }
    }

    /** Runs until no command is running and nothing is due within the horizon. Idle time is skipped. */
    public void settle(Duration horizon) throws IOException {
        long end = now() + horizon.toNanos();
        while (!app.isStopped()
                && (!inbox.isEmpty() || !app.tasks().isIdle() || nextFrame != NEVER || nextTimer() < end)) {
            if (inbox.isEmpty() && app.tasks().isIdle()) {
                nextFrame = 0;
                started -= nextTimer() < end ? Math.max(0, nextTimer() - now()) : 0;
            }
            step(now() + BRISK_FRAME);
        }
    }

    private void step(long deadline) throws IOException {
        long wait = Math.min(deadline, Math.min(nextFrame, nextTimer())) - now();
        List<Runnable> work = new ArrayList<>();
        try {
            Runnable first = inbox.poll(wait, TimeUnit.NANOSECONDS);
            if (first != null) {
                work.add(first);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            app.stop();
        }
        inbox.drainTo(work);
        for (int i = 0; i < work.size() && !app.isStopped(); i++) {
            work.get(i).run();
        }
        fireTimers();
        if (nextFrame <= now() && !app.isStopped()) {
            nextFrame = NEVER;
            app.monitor().display().show(app.layout()::draw);
            lastFrame = now();
        }
    }

    private long nextTimer() {
        long next = NEVER;
        for (Timer timer : timers) {
            next = Math.min(next, timer.due);
        }
        return next;
    }

    private void fireTimers() {
        long until = now();
        for (int i = timers.size() - 1; i >= 0; i--) {
            if (timers.get(i).due <= until) {
                app.attempt(timers.remove(i).action);
                nextFrame = 0;
            }
        }
    }

    @Override
    public void close() {
        mailbox.close();
    }
}
