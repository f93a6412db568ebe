package dev.rollcall.tui;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.Terminal;
import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.tui.app.Loop;
import dev.rollcall.tui.screen.Device;
import dev.rollcall.tui.screen.Frame;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Look;
import dev.rollcall.tui.screen.ThriftyTerminal;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The real app with scripted keys and no terminal of its own: for tests, screenshots and warming up. */
public final class Headless implements AutoCloseable {
    private static final Duration SOON = Duration.ofMillis(500);

    private final Bus bus = new Bus();
    private final List<String> copied = new ArrayList<>();
    private final List<ProcessBuilder> programs = new ArrayList<>();
    private final Loop loop;

    /** Opens the app on a Lanterna terminal, and waits until it has loaded. */
    public Headless(Host host, Terminal terminal) {
        this.loop = Features.start(host, bus, Look.of(host, false));
        try {
            loop.app().attach(new Recorder(terminal));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        pass(SOON);
    }

    /** Opens the app on a stream, which receives the bytes that a real terminal would. */
    public static Headless on(Host host, OutputStream out, int columns, int rows) throws IOException {
        ThriftyTerminal terminal = new ThriftyTerminal(out, () -> new TerminalSize(columns, rows));
        terminal.takeScreen();
        return new Headless(host, terminal);
    }

    /** Presses each named key, and after each waits for all that it set off. */
    public Headless press(String... names) {
        for (String name : names) {
            send(Key.named(name));
        }
        return this;
    }

    public Headless type(String text) {
        return press(text.codePoints().mapToObj(Character::toString).toArray(String[]::new));
    }

    /** Delivers the keys all at once, as a fast typist on a slow link would. */
    public void send(Key... keys) {
        List.of(keys).forEach(loop::pressed);
        pass(SOON);
    }

    /** Lets the app do now what it would do within this time, and draw. */
    public void pass(Duration time) {
        try {
            loop.resized();
            loop.settle(time);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Frame frame() {
        return loop.app().monitor().display().shown();
    }

    public boolean hasQuit() {
        return loop.app().isStopped();
    }

    /** What was put on the clipboard. */
    public List<String> copied() {
        return copied;
    }

    /** The programs that would have been given the terminal. None is started. */
    public List<ProcessBuilder> programs() {
        return programs;
    }

    @Override
    public void close() {
        loop.close();
        bus.close();
    }

    private final class Recorder implements Device {
        private final Terminal terminal;

        Recorder(Terminal terminal) {
            this.terminal = terminal;
        }

        @Override
        public Terminal terminal() {
            return terminal;
        }

        @Override
        public void copy(String text) {
            copied.add(text);
        }

        @Override
        public int lend(ProcessBuilder program) {
            programs.add(program);
            return 0;
        }

        @Override
        public void suspend() {}
    }
}
