package dev.rollcall;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Command;
import dev.rollcall.bus.Event;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Running;
import dev.rollcall.clone.CloneResult;
import dev.rollcall.clone.CloneSession;
import dev.rollcall.clone.Trim;
import dev.rollcall.config.Settings;
import dev.rollcall.session.DescribeSession;
import dev.rollcall.session.ListSessions;
import dev.rollcall.session.SessionInfo;
import dev.rollcall.session.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * The Java API: every operation of the app and the command line, as a {@link Command} record to run here. An
 * operation that cannot be done throws a {@link dev.rollcall.bus.Problem}. Safe for many threads.
 */
public final class Rollcall implements AutoCloseable {
    private final Host host;
    private final Bus bus = new Bus();

    private Rollcall(Host host) {
        this.host = host;
    }

    /** Opens the Codex home that the command line would use, config files and variables included. */
    public static Rollcall open() throws IOException {
        Host system = Host.system();
        return open(Settings.load(system).applyTo(system));
    }

    public static Rollcall open(Path codexDir) {
        return open(Host.system().withCodexDir(codexDir));
    }

    /** Opens exactly this host, for a read-only instance or one with its own variables, folder or clock. */
    public static Rollcall open(Host host) {
        return new Rollcall(host);
    }

    public Host host() {
        return host;
    }

    /** Every thread, newest first. */
    public List<Summary> list() {
        return run(new ListSessions());
    }

    /** Measures the thread that an id, a prefix of one, a name, a path or {@code last} names. */
    public SessionInfo info(String session) {
        return run(new DescribeSession(session));
    }

    /** Writes a trimmed copy of a thread into the Codex home. {@link CloneSession} has more options. */
    public CloneResult clone(String session, Trim trim) {
        return run(new CloneSession(session, trim));
    }

    /** Runs a command on this thread and returns its result. */
    public <R> R run(Command<R> command) {
        return run(command, event -> {});
    }

    /** Runs a command on this thread and tells the listener of its progress, streamed results and warnings. */
    public <R> R run(Command<R> command, Consumer<Event> listener) {
        return bus.run(host, command, listener);
    }

    /** Starts a command in the background, where it can be cancelled. The listener is called on its thread. */
    public <R> Running<R> start(Command<R> command, Consumer<Event> listener) {
        return bus.start(host, command, listener);
    }

    /** Cancels what is still running and waits for it to clean up. */
    @Override
    public void close() {
        bus.close();
    }
}
