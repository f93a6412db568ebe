package dev.rollcall.tui.app;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Command;
import dev.rollcall.bus.Event;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Mailbox;
import dev.rollcall.bus.Problem;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The app's running commands, and the log of those that have ended. */
public final class Tasks {
    private static final int LOGGED = 50;
    private static final Duration LONG_JOB = Duration.ofMillis(500);

    private final App app;
    private final Bus bus;
    private final Mailbox mailbox;
    private final List<Task<?>> running = new ArrayList<>();
    private final List<Styled> log = new ArrayList<>();

    Tasks(App app, Bus bus, Mailbox mailbox) {
        this.app = app;
        this.bus = bus;
        this.mailbox = mailbox;
    }

    public Bus bus() {
        return bus;
    }

    <R> Task<R> start(Command<R> command) {
        for (Task<?> earlier : running) {
            if (command.lane() == Lane.PREVIEW
                    && earlier.command().lane() == Lane.PREVIEW
                    && earlier.command().getClass() == command.getClass()) {
                earlier.drop();
            }
        }
        Task<R> task = new Task<>(command, bus.start(app.host(), command, mailbox), app::fail);
        running.add(task);
        return task;
    }

    /** Hands an event to its task. */
    @SuppressWarnings("ReferenceEquality") // Equal commands may run side by side.
    void deliver(Event event) {
        for (Task<?> task : running) {
            if (task.command() == event.command()) {
                deliver(task, event);
                return;
            }
        }
    }

    private void deliver(Task<?> task, Event event) {
        if (event instanceof Event.Ended ended) {
            running.remove(task);
            if (!task.activity().isEmpty() && !task.isDropped() && task.age().compareTo(LONG_JOB) > 0) {
                // The app stays open for hours, and the JVM would keep for good what one long job has touched.
                app.keyboard().atRest(System::gc);
            }
            Problem problem = ended.problem();
            String line = task.commandLine(app.host().workingDir());
            if (!line.isEmpty()) {
                String outcome = problem == null ? "" : problem.kind().name().toLowerCase(Locale.ROOT) + ": ";
                log(Styled.of(outcome, Style.BAD).add("$ ", Style.FAINT).add(line));
            }
            if (task.command().lane() == Lane.WRITE) {
                app.changed();
            }
        }
        if (event instanceof Event.Warned warned && !task.activity().isEmpty()) {
            log(Styled.of("warning: " + warned.message(), Style.WARN));
            app.warn(warned.message());
        }
        if (!task.isDropped()) {
            task.receive(event);
        }
    }

    public void log(Styled line) {
        log.add(line);
        log.subList(0, Math.max(0, log.size() - LOGGED)).clear();
    }

    public List<Styled> log() {
        return log;
    }

    /** The task in the status line: a write if there is one, else the newest that has progress to show. */
    Optional<Task<?>> foremost() {
        Task<?> foremost = null;
        for (Task<?> task : running) {
            if (!task.activity().isEmpty() && !task.isDropped() && !task.isWaiting()) {
                if (task.command().lane() == Lane.WRITE) {
                    return Optional.of(task);
                }
                foremost = foremost == null
                                || foremost.progress().isEmpty()
                                || task.progress().isPresent()
                        ? task
                        : foremost;
            }
        }
        return Optional.ofNullable(foremost);
    }

    void cancel() {
        foremost().orElseThrow(() -> Problem.usage("Nothing is running.")).cancel();
    }

    boolean isWriting() {
        return running.stream().anyMatch(task -> task.command().lane() == Lane.WRITE);
    }

    boolean isIdle() {
        return running.stream().allMatch(Task::isWaiting);
    }
}
