package dev.rollcall.tui;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Command;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Mailbox;
import dev.rollcall.bus.Problem;
import dev.rollcall.tui.screen.Device;
import dev.rollcall.tui.screen.Look;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that a view may ask of the app. It is used on the loop's thread alone. */
final class App {
    private final Host host;
    private final Look look;
    private final BiConsumer<Duration, Runnable> timers;
    private final Tasks tasks;
    private final Keyboard keyboard;
    private final Desk desk;
    private final Layout layout;
    private @Nullable Monitor monitor;
    private @Nullable Prompt prompt;
    private Styled message = Styled.EMPTY;
    private boolean stopped;

    App(Host host, Bus bus, Look look, Mailbox mailbox, BiConsumer<Duration, Runnable> timers) {
        this.host = host;
        this.look = look;
        this.timers = timers;
        this.tasks = new Tasks(this, bus, mailbox);
        this.keyboard = new Keyboard(this, host.now());
        this.desk = new Desk(
                List.of(new SessionsPane(this), new TurnsPane(this), new MemoryPane(this), new HandoffPane(this)));
        this.layout = new Layout(this, desk);
    }

    void start() {
        pane(SessionsPane.class).load(() -> desk.panes().forEach(Pane::start));
    }

    void attach(Device device) throws IOException {
        monitor = new Monitor(this, device, look);
    }

    Host host() {
        return host;
    }

    Tasks tasks() {
        return tasks;
    }

    Keyboard keyboard() {
        return keyboard;
    }

    Desk desk() {
        return desk;
    }

    Layout layout() {
        return layout;
    }

    Monitor monitor() {
        return requireNonNull(monitor);
    }

    /** Starts a command in the background. Each run needs a new command object. */
    <R> Task<R> run(Command<R> command) {
        return tasks.start(command);
    }

    /**
     * Runs a read whose result decides what the next key means, as before a dialog opens. Keys typed meanwhile are
     * kept for afterwards, and Esc cancels it.
     */
    <R> void await(Command<R> command, String activity, Consumer<R> then) {
        keyboard.holdFor(run(command).shown(activity), then);
    }

    void later(Duration delay, Runnable action) {
        timers.accept(delay, action);
    }

    /** Tells every view that something was written. */
    void changed() {
        desk.panes().forEach(View::changed);
        List.copyOf(desk.stack()).forEach(View::changed);
    }

    <P extends Pane> P pane(Class<P> type) {
        for (Pane pane : desk.panes()) {
            if (type.isInstance(pane)) {
                return type.cast(pane);
            }
        }
        throw new IllegalArgumentException(type.getName());
    }

    View top() {
        return desk.top();
    }

    /** Closes all pages and goes to a pane. */
    void focus(Pane pane) {
        desk.focus(desk.panes().indexOf(pane));
    }

    /** Shows a dialog, or any other view as a page that fills the screen. */
    void open(View view) {
        prompt = null;
        desk.open(view);
    }

    void close(View view) {
        desk.close(view);
    }

    Selection selected() {
        return desk.selection().orElseThrow(() -> Problem.usage("No session is selected."));
    }

    /** The marked sessions, or else the selected one. */
    List<Selection> targets() {
        List<Selection> marked = top().marked();
        return marked.isEmpty() ? List.of(selected()) : marked;
    }

    /** Brings the panes in view to the selected session, once the cursor has come to rest. */
    void followSoon() {
        keyboard.atRest(() -> desk.follow(layout.showsAllPanes(), look.remote()));
    }

    Optional<Prompt> prompt() {
        return Optional.ofNullable(prompt);
    }

    void prompt(@Nullable Prompt next) {
        prompt = next;
    }

    Styled message() {
        return message;
    }

    /** Shows a line of news until the next key. */
    void say(String text) {
        message = Styled.of(text);
    }

    void warn(String text) {
        message = Styled.of(text, Style.WARN);
    }

    /** Shows a problem in the status line, or in a dialog if it is too long for that. */
    void fail(Problem problem) {
        if (layout.fitsStatusLine(problem.getMessage())) {
            message = Styled.of(problem.getMessage(), problem.kind() == Problem.Kind.FAILED ? Style.BAD : Style.WARN);
        } else {
            open(new Pager(this, "Not done", Styled.lines(problem.getMessage(), Style.PLAIN)));
        }
    }

    /** Runs an action, and shows its problem if it has one. */
    void attempt(Runnable action) {
        try {
            action.run();
        } catch (Problem | UncheckedIOException | InvalidPathException failure) {
            fail(Problem.of(failure));
        }
    }

    /** Copies text through the terminal, and shows it for terminals that cannot. */
    void copy(String text) {
        monitor().copy(text);
    }

    /** Gives the terminal to a program from {@link Host#process}, and comes back when it ends. */
    void handOver(ProcessBuilder program) {
        monitor().handOver(program);
    }

    void quit() {
        if (tasks.isWriting()) {
            open(new Confirm(this, "Cancel the change that is being written, and quit?", List.of(), "", this::stop));
        } else {
            stop();
        }
    }

    void stop() {
        stopped = true;
    }

    boolean isStopped() {
        return stopped;
    }
}
