package dev.rollcall.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.harness.Sandbox;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The app on a 140x40 terminal that {@code script} provides, with the arrival time of all that it draws. */
final class Console implements AutoCloseable {
    /** The word with which every generated prompt starts. */
    static final String ROW = "Check";

    private static final int QUIET_MILLIS = 400;

    private record Output(long nanos, String text) {}

    private final BlockingQueue<Output> screen = new LinkedBlockingQueue<>();
    private final Process terminal;
    private final Writer keyboard;
    private long sent;
    private long drawn;

    /** Starts the app, and the clock. */
    Console(Site site) throws IOException, InterruptedException {
        // The shell waits for a line, so that setting up the terminal is not timed.
        String command = "stty cols 140 rows 40; echo ready; read -r line; exec " + Shell.quote(Sandbox.ROLLCALL);
        terminal = site.sandbox().process("script", "-qc", command, "/dev/null").start();
        keyboard = terminal.outputWriter(UTF_8);
        new Thread(this::read).start();
        millisUntil("ready");
        send("\n");
    }

    /** Sends keys, and restarts the clock. */
    Console send(String keys) throws IOException {
        screen.clear();
        sent = System.nanoTime();
        keyboard.append(keys).flush();
        return this;
    }

    /** The time until this text is drawn; with empty text, until anything is. */
    double millisUntil(String text) throws IOException, InterruptedException {
        StringBuilder seen = new StringBuilder();
        do {
            Output output = screen.poll(20, TimeUnit.SECONDS);
            if (output == null) {
                throw new IOException(text.isEmpty() ? "a key had no effect" : "\"" + text + "\" did not appear");
            }
            seen.append(output.text());
            drawn = output.nanos();
        } while (seen.indexOf(text) < 0);
        return (drawn - sent) / 1e6;
    }

    /** The time until the last byte before the screen falls quiet. */
    double millisUntilQuiet() throws InterruptedException {
        for (Output output; (output = screen.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) != null; ) {
            drawn = output.nanos();
        }
        return (drawn - sent) / 1e6;
    }

    long peakMegabytes() throws IOException {
        long app = terminal.children().findFirst().orElseThrow().pid();
        String status = Files.readString(Path.of("/proc/" + app + "/status"));
        return Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) * 1024 / 1_000_000;
    }

    private void read() {
        byte[] bytes = new byte[1 << 16];
        try {
            for (int count; (count = terminal.getInputStream().read(bytes)) > 0; ) {
                screen.add(new Output(System.nanoTime(), new String(bytes, 0, count, ISO_8859_1)));
            }
        } catch (IOException closed) {
            // The app has ended.
        }
    }

    @Override
    public void close() {
        terminal.children().forEach(ProcessHandle::destroy);
        terminal.onExit().join();
    }
}
