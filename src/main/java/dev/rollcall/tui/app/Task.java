package dev.rollcall.tui.app;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Event;
import dev.rollcall.bus.Problem;
import dev.rollcall.bus.Running;
import dev.rollcall.text.Shell;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A command that the app is running. Its callbacks are called on the loop's thread, and never once a newer preview
 * has replaced it or it has been dropped.
 *
 * @param <R> the result
 */
public final class Task<R> {
    private final Command<R> command;
    private final Running<R> running;
    private Consumer<R> done = result -> {};
    private Consumer<Object> found = value -> {};
    private Consumer<Problem> failed;
    private String activity = "";
    private String commandLine = "";
    private Event.@Nullable Progress progress;
    private @Nullable Path folder;
    private final long started = System.nanoTime();
    private boolean dropped;
    private boolean waiting;

    Task(Command<R> command, Running<R> running, Consumer<Problem> failed) {
        this.command = command;
        this.running = running;
        this.failed = failed;
    }

    /** Shows its progress in the status line under this name, such as "Cloning", and lets the user cancel it. */
    public Task<R> shown(String name) {
        activity = name;
        return this;
    }

    /** Enters it in the activity log as the command line that does the same, given without "rollcall". */
    public Task<R> logged(String... words) {
        return logged(List.of(words));
    }

    public Task<R> logged(List<String> words) {
        commandLine = "rollcall " + Shell.join(words);
        return this;
    }

    /** Says in the log that the command line must be run in this folder. */
    public Task<R> in(Path where) {
        folder = where;
        return this;
    }

    public Task<R> then(Consumer<R> result) {
        done = result;
        return this;
    }

    /** Receives each streamed result of this type. */
    public <T> Task<R> each(Class<T> type, Consumer<T> value) {
        found = found.andThen(streamed -> {
            if (type.isInstance(streamed)) {
                value.accept(type.cast(streamed));
            }
        });
        return this;
    }

    /** Receives its problem, cancellation included, in place of the status line. */
    public Task<R> failed(Consumer<Problem> problem) {
        failed = problem;
        return this;
    }

    public void cancel() {
        running.cancel();
    }

    /** Cancels it and forgets its callbacks. */
    public void drop() {
        dropped = true;
        cancel();
    }

    Command<R> command() {
        return command;
    }

    String activity() {
        return activity;
    }

    String commandLine(Path workingDir) {
        boolean elsewhere = folder != null && !folder.equals(workingDir);
        return elsewhere ? "cd " + Shell.quote(String.valueOf(folder)) + " && " + commandLine : commandLine;
    }

    public boolean isDropped() {
        return dropped;
    }

    Optional<Event.Progress> progress() {
        return Optional.ofNullable(progress);
    }

    void receive(Event event) {
        if (event instanceof Event.Progress latest) {
            progress = latest;
        } else if (event instanceof Event.Found result) {
            found.accept(result.value());
        } else if (event instanceof Event.Ended ended) {
            Problem problem = ended.problem();
            if (problem == null) {
                done.accept(running.await());
            } else {
                failed.accept(problem);
            }
        }
    }

    /** Says whether it is waiting for the user, and so is not work in progress. */
    public void waiting(boolean forUser) {
        waiting = forUser;
    }

    boolean isWaiting() {
        return waiting;
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - started);
    }
}
