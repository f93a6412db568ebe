package dev.rollcall.tui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.terminal.Terminal;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Parallel;
import dev.rollcall.bus.Problem;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jline.nativ.CLibrary;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** This process's terminal. It is put back as it was on quit, on a crash, and on any signal that can be caught. */
public final class Tty implements Device, AutoCloseable {
    /** Hears from the thread that reads the terminal. */
    public interface Listener {
        void pressed(Key key);

        /** Returns once the keys so far have been acted on, so that nothing typed after a quit is taken. */
        void catchUp();

        void resized();

        void hungUp();
    }

    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Look look;
    private final ThriftyTerminal terminal;
    private final ReentrantLock reading = new ReentrantLock(true);
    private @Nullable RawMode raw;
    private volatile @Nullable Process borrower;
    private volatile long returned = System.nanoTime() - GRACE_NANOS;
    private volatile boolean closed;

    private Tty(Look look) {
        this.look = look;
        this.terminal = new ThriftyTerminal(new FileOutputStream(FileDescriptor.out), Tty::size);
    }

    /** Loads JLine's native library and Lanterna's Unicode tables on other threads: each is a third of the start. */
    public static void preload() {
        Parallel.preload(() -> CLibrary.isatty(0));
        Parallel.preload(() -> TextCharacter.DEFAULT_CHARACTER.isDoubleWidth());
    }

    /** Takes over the screen. */
    public static Tty open(Host host, Look look) throws IOException {
        if (CLibrary.isatty(0) != 1
                || CLibrary.isatty(1) != 1
                || host.variable("TERM").orElse("").equals("dumb")) {
            throw Problem.usage("The app needs a terminal.")
                    .next("Over SSH, use ssh -t. In a script, name a command: see rollcall --help.");
        }
        Tty tty = new Tty(look);
        Runtime.getRuntime().addShutdownHook(new Thread(tty::close));
        tty.enter();
        return tty;
    }

    /** Starts reading keys. */
    public void listen(Listener listener) {
        Thread reader = new Thread(() -> read(listener), "rollcall-keys");
        reader.setDaemon(true);
        reader.start();
    }

    private void read(Listener listener) {
        KeyDecoder decoder = new KeyDecoder(
                key -> {
                    if (!key.is("Ctrl-C") || !isInterruptForBorrower()) {
                        listener.pressed(key);
                    }
                },
                look.remote() ? 3 : 1);
        InputStream in = new FileInputStream(FileDescriptor.in);
        byte[] bytes = new byte[4096];
        TerminalSize known = size();
        Signals.register("TSTP", () -> listener.pressed(Key.named("Ctrl-Z")));
        Signals.register("INT", () -> {
            if (!isInterruptForBorrower()) {
                listener.hungUp();
            }
        });
        try {
            while (!closed && CLibrary.isatty(0) == 1) {
                int count = readUnlessLent(in, bytes);
                for (int i = 0; i < count; i++) {
                    decoder.accept(bytes[i]);
                }
                if (count < 0) {
                    decoder.tick();
                } else {
                    listener.catchUp();
                }
                if (!known.equals(size())) {
                    known = size();
                    listener.resized();
                }
            }
        } catch (IOException gone) {
            // The same as a hang-up.
        }
        listener.hungUp();
    }

    /** Users leave Codex and Claude Code by pressing Ctrl-C again and again, and the last may come too late for them. */
    private boolean isInterruptForBorrower() {
        return borrower != null || System.nanoTime() - returned < GRACE_NANOS;
    }

    private int readUnlessLent(InputStream in, byte[] bytes) throws IOException {
        reading.lock();
        try {
            return closed ? 0 : in.read(bytes);
        } finally {
            reading.unlock();
        }
    }

    private static TerminalSize size() {
        CLibrary.WinSize size = new CLibrary.WinSize();
        boolean known = CLibrary.ioctl(1, CLibrary.TIOCGWINSZ, size) == 0 && size.ws_col > 0 && size.ws_row > 0;
        return known ? new TerminalSize(size.ws_col, size.ws_row) : new TerminalSize(80, 24);
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    @Override
    public void copy(String text) throws IOException {
        if (look.clipboard()) {
            terminal.send("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "\007");
        }
    }

    @Override
    public int lend(ProcessBuilder program) throws IOException {
        reading.lock();
        // Ctrl-Z must now stop us together with the program.
        Object stop = Signals.registerDefault("TSTP");
        try {
            leave();
            Process process = program.inheritIO().start();
            borrower = process;
            return process.waitFor();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Problem.cancelled();
        } finally {
            returned = System.nanoTime();
            borrower = null;
            Signals.unregister("TSTP", stop);

            try {
                enter();
            } finally {
                reading.unlock();
            }
        }
    }

    @Override
    public void suspend() throws IOException {
        // Java cannot signal itself. The shell stops with our process group, and ends after fg.
        lend(new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP 0"));
    }

    private synchronized void enter() throws IOException {
        if (!closed) {
            raw = new RawMode();
            terminal.takeScreen();
        }
    }

    private synchronized void leave() {
        if (raw != null) {
            try {
                terminal.releaseScreen();
            } catch (IOException hungUp) {
                // There is no screen left to restore.
            }
            raw.restore();
            raw = null;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        Process process = borrower;
        if (process != null) {
            process.destroy();
        }
        leave();
    }
}
