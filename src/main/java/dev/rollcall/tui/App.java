package dev.rollcall.tui;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Command;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Mailbox;
import dev.rollcall.bus.Problem;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Shell;
import dev.rollcall.tui.screen.Device;
import dev.rollcall.tui.screen.Display;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Look;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state of the app, and all that a view may ask of it. It is used on the loop's thread alone. */
final class App {
    private static final Duration REST = Duration.ofMillis(150);

    private final Host host;
    private final Bus bus;
    private final Look look;
    private final BiConsumer<Duration, Runnable> timers;
    private final Tasks tasks;
    private final Layout layout = new Layout(this);
    private final List<Pane> panes;
    private final List<View> stack = new ArrayList<>();
    private final Map<Pane, String> followed = new HashMap<>();
    private final List<Key> typedAhead = new ArrayList<>();
    private @Nullable Task<?> awaited;
    private @Nullable Device device;
    private @Nullable Display display;
    private @Nullable Prompt prompt;
    private Styled message = Styled.EMPTY;
    private int focus;
    private int presses;
    private Instant lastPress;
    private boolean zoomed;
    private boolean stopped;

    App(Host host, Bus bus, Look look, Mailbox mailbox, BiConsumer<Duration, Runnable> timers) {
        this.host = host;
        this.bus = bus;
        this.look = look;
        this.timers = timers;
        this.lastPress = host.now();
        this.tasks = new Tasks(this, bus, mailbox);
        this.panes = List.of(
                // One line for each pane, in the order of their numbers.
                new SessionsPane(this), new TurnsPane(this), new MemoryPane(this), new HandoffPane(this));
    }

    void start() {
        pane(SessionsPane.class).load(() -> panes.forEach(Pane::start));
    }

    void attach(Device terminal) throws IOException {
        device = terminal;
        display = new Display(terminal.terminal(), look);
    }

    Host host() {
        return host;
    }

    Bus bus() {
        return bus;
    }

    Tasks tasks() {
        return tasks;
    }

    Display display() {
        return requireNonNull(display);
    }

    /** Starts a command in the background. Each run needs a new command object. */
    <R> Task<R> run(Command<R> command) {
        return tasks.start(command);
    }

    /**
     * Runs a quick read whose result decides what the next key means, as before a dialog opens. Keys typed meanwhile
     * are kept for afterwards, and Esc cancels it.
     */
    <R> void await(Command<R> command, String activity, Consumer<R> then) {
        awaited = run(command)
                .shown(activity)
                .then(result -> {
                    awaited = null;
                    List<Key> keys = List.copyOf(typedAhead);
                    typedAhead.clear();
                    then.accept(result);
                    keys.forEach(this::press);
                })
                .failed(problem -> {
                    awaited = null;
                    typedAhead.clear();
                    fail(problem);
                });
    }

    void later(Duration delay, Runnable action) {
        timers.accept(delay, action);
    }

    /** Tells every view that something was written. */
    void changed() {
        panes.forEach(View::changed);
        List.copyOf(stack).forEach(View::changed);
    }

    List<Pane> panes() {
        return panes;
    }

    <P extends Pane> P pane(Class<P> type) {
        for (Pane pane : panes) {
            if (type.isInstance(pane)) {
                return type.cast(pane);
            }
        }
        throw new IllegalArgumentException(type.getName());
    }

    Pane focused() {
        return panes.get(focus);
    }

    /** The pages and dialogs that are open, lowest first. */
    List<View> stack() {
        return stack;
    }

    View top() {
        return stack.isEmpty() ? focused() : stack.get(stack.size() - 1);
    }

    /** Closes all pages and goes to a pane. */
    void focus(Pane pane) {
        List.copyOf(stack).forEach(this::close);
        focus = panes.indexOf(pane);
        follow(pane);
    }

    void focus(int index) {
        focus(panes.get(index));
    }

    void cycle(int step) {
        focus(Math.floorMod(focus + step, panes.size()));
    }

    void zoom() {
        zoomed = !zoomed;
    }

    boolean isZoomed() {
        return zoomed;
    }

    /** Shows a dialog, or any other view as a page that fills the screen. */
    void open(View view) {
        prompt = null;
        stack.add(view);
    }

    void close(View view) {
        if (stack.remove(view)) {
            view.closed();
        }
    }

    void back() {
        View view = top();
        if (view.back()) {
            return;
        }
        if (!stack.isEmpty()) {
            close(view);
        } else if (zoomed) {
            zoomed = false;
        } else {
            focus(0);
        }
    }

    /** The session of the uppermost view that is on one. */
    Optional<Selection> selection() {
        for (int i = stack.size() - 1; i >= 0; i--) {
            if (stack.get(i).selection().isPresent()) {
                return stack.get(i).selection();
            }
        }
        return panes.get(0).selection();
    }

    Selection selected() {
        return selection().orElseThrow(() -> Problem.usage("No session is selected."));
    }

    /** The marked sessions, or else the selected one. */
    List<Selection> targets() {
        List<Selection> marked = top().marked();
        return marked.isEmpty() ? List.of(selected()) : marked;
    }

    /** The time that ages count to. It stands still between keys, so that an idle screen sends nothing. */
    Instant lastPress() {
        return lastPress;
    }

    /** Brings the panes in view to the selected session, once no key has come for a moment. */
    void followSoon() {
        int pressed = presses;
        later(REST, () -> {
            // Over SSH a move of the cursor stays cheap: another pane follows when the user goes to it.
            boolean all = layout.showsAllPanes() && !look.remote();
            for (Pane pane : panes) {
                if (pressed == presses
                        && (all || pane.equals(focused()) || (layout.showsAllPanes() && !followed.containsKey(pane)))) {
                    follow(pane);
                }
            }
        });
    }

    private void follow(Pane pane) {
        Selection session = panes.get(0).selection().orElse(null);
        if (session != null && !session.id().equals(followed.put(pane, session.id()))) {
            pane.follow(session);
        }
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
        Styled line = Styled.of(problem.getMessage(), problem.kind() == Problem.Kind.FAILED ? Style.BAD : Style.WARN);
        if (line.width() < layout.width() - 1) {
            message = line;
        } else {
            open(new Pager(this, "Not done", Styled.lines(problem.getMessage(), Style.PLAIN)));
        }
    }

    /** Copies text through the terminal, and shows it for terminals that cannot. */
    void copy(String text) {
        useTerminal(terminal -> terminal.copy(text));
        if (text.contains("\n") || Cells.width(text) > layout.width() - "Copied: ".length() - 2) {
            open(new Pager(this, "Copied", Styled.lines(text, Style.PLAIN)));
        } else {
            say("Copied: " + text);
        }
    }

    /** Gives the terminal to a program from {@link Host#process}, and comes back when it ends. */
    void handOver(ProcessBuilder program) {
        List<String> words = new ArrayList<>(program.command());
        words.set(0, new File(words.get(0)).getName());
        if (host.readOnly()) {
            throw Problem.refused(words.get(0) + " would write, and rollcall is running with --read-only.");
        }
        tasks.log(Styled.of("$ ", Style.FAINT).add(Shell.join(words)));
        repaint();
        useTerminal(terminal -> {
            int exitCode = terminal.lend(program);
            if (exitCode != 0) {
                warn(words.get(0) + " ended with exit code " + exitCode + ".");
            }
        });
        changed();
    }

    void suspend() {
        repaint();
        useTerminal(Device::suspend);
    }

    private interface TerminalUse {
        void run(Device terminal) throws IOException;
    }

    private void useTerminal(TerminalUse use) {
        try {
            use.run(requireNonNull(device));
        } catch (IOException failure) {
            throw Problem.of(failure);
        }
    }

    void repaint() {
        display().invalidate();
    }

    void cancel() {
        tasks.foremost().orElseThrow(() -> Problem.usage("Nothing is running.")).cancel();
    }

    void interrupt() {
        tasks.foremost().ifPresentOrElse(Task::cancel, this::stop);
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

    void press(Key key) {
        presses++;
        lastPress = host.now();
        message = Styled.EMPTY;
        boolean urgent = key.is("q") || key.name().startsWith("Ctrl-");
        if (awaited != null && !awaited.activity().isEmpty() && (key.is("Esc") || key.is("x"))) {
            awaited.cancel();
        } else if (awaited != null && !(urgent && typedAhead.isEmpty())) {
            typedAhead.add(key);
        } else if (layout.fits() || urgent) { // Behind the notice that the terminal is too small, no key acts unseen.
            attempt(() -> Keys.dispatch(this, key));
        }
        followSoon();
    }

    /** Runs an action, and shows its problem if it has one. */
    void attempt(Runnable action) {
        try {
            action.run();
        } catch (Problem | UncheckedIOException | InvalidPathException failure) {
            fail(Problem.of(failure));
        }
    }

    void draw() throws IOException {
        display().show(layout::draw);
    }
}
