package dev.rollcall.tui.app;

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
public final class App {
    private final Host host;
    private final Look look;
    private final BiConsumer<Duration, Runnable> timers;
    private final Tasks tasks;
    private final Keyboard keyboard;
    private final Keys keys;
    private final Desk desk;
    private final Layout layout;
    private @Nullable Monitor monitor;
    private @Nullable Prompt prompt;
    private Styled message = Styled.EMPTY;
    private boolean stopped;

    App(Host host, Bus bus, Look look, Views views, Mailbox mailbox, BiConsumer<Duration, Runnable> timers) {
        this.keys = views.keys();
        this.host = host;
        this.look = look;
        this.timers = timers;
        this.tasks = new Tasks(this, bus, mailbox);
        this.keyboard = new Keyboard(this, host.now());
        this.desk = new Desk(views.panes(this));
        this.layout = new Layout(this, desk);
    }

    public void attach(Device device) throws IOException {
        monitor = new Monitor(this, device, look);
    }

    public Host host() {
        return host;
    }

    public Tasks tasks() {
        return tasks;
    }

    public Keyboard keyboard() {
        return keyboard;
    }

    Keys keys() {
        return keys;
    }

    public Desk desk() {
        return desk;
    }

    Layout layout() {
        return layout;
    }

    public Monitor monitor() {
        return requireNonNull(monitor);
    }

    /** Starts a command in the background. Each run needs a new command object. */
    public <R> Task<R> run(Command<R> command) {
        return tasks.start(command);
    }

    /**
     * Runs a read whose result decides what the next key means, as before a dialog opens. Keys typed meanwhile are
     * kept for afterwards, and Esc cancels it.
     */
    public <R> void await(Command<R> command, String activity, Consumer<R> then) {
        keyboard.holdFor(run(command).shown(activity), then);
    }

    public void later(Duration delay, Runnable action) {
        timers.accept(delay, action);
    }

    /** Tells every view that something was written. */
    public void changed() {
        desk.panes().forEach(View::changed);
        List.copyOf(desk.stack()).forEach(View::changed);
    }

    public <P extends Pane> P pane(Class<P> type) {
        for (Pane pane : desk.panes()) {
            if (type.isInstance(pane)) {
                return type.cast(pane);
            }
        }
        throw new IllegalArgumentException(type.getName());
    }

    public View top() {
        return desk.top();
    }

    /** Closes all pages and goes to a pane. */
    public void focus(Pane pane) {
        desk.focus(desk.panes().indexOf(pane));
    }

    /** Shows a dialog, or any other view as a page that fills the screen. */
    public void open(View view) {
        prompt = null;
        desk.open(view);
    }

    public void close(View view) {
        desk.close(view);
    }

    public Selection selected() {
        return desk.selection().orElseThrow(() -> Problem.usage("No session is selected."));
    }

    /** The marked sessions, or else the selected one. */
    public List<Selection> targets() {
        List<Selection> marked = top().marked();
        return marked.isEmpty() ? List.of(selected()) : marked;
    }

    /** Brings the panes in view to the selected session, once the cursor has come to rest. */
    public void followSoon() {
        keyboard.atRest(() -> desk.follow(layout.showsAllPanes(), keyboard.isUntouched()));
    }

    public Optional<Prompt> prompt() {
        return Optional.ofNullable(prompt);
    }

    public void prompt(@Nullable Prompt next) {
        prompt = next;
    }

    Styled message() {
        return message;
    }

    /** Shows a line of news until the next key. */
    public void say(String text) {
        message = Styled.of(text);
    }

    public void warn(String text) {
        message = Styled.of(text, Style.WARN);
    }

    /** Shows a problem in the status line, or in a dialog if it is too long for that. */
    public void fail(Problem problem) {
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
    public void copy(String text) {
        monitor().copy(text);
    }

    /** Gives the terminal to a program from {@link Host#process}, and comes back when it ends. */
    public void handOver(ProcessBuilder program) {
        monitor().handOver(program);
    }

    public void quit() {
        if (tasks.isWriting()) {
            open(new Confirm(this, "Cancel the change that is being written, and quit?", List.of(), "", this::stop));
        } else {
            stop();
        }
    }

    void stop() {
        stopped = true;
    }

    public boolean isStopped() {
        return stopped;
    }
}
