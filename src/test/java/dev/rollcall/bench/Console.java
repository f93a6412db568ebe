package dev.rollcall.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.harness.Sandbox;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The app on a terminal that {@code script} provides, with the arrival time of all that it draws. */
final class Console implements AutoCloseable {
    /** The word with which every generated prompt starts. */
    static final String ROW = "Check";

    static final int QUIET_MILLIS = 250;

    private static final Map<String, String> KEYS = Map.ofEntries(
            Map.entry("Enter", "\r"),
            Map.entry("Esc", "\033"),
            Map.entry("Space", " "),
            Map.entry("Tab", "\t"),
            Map.entry("Shift-Tab", "\033[Z"),
            Map.entry("Up", "\033[A"),
            Map.entry("Down", "\033[B"),
            Map.entry("Right", "\033[C"),
            Map.entry("Left", "\033[D"),
            Map.entry("PgUp", "\033[5~"),
            Map.entry("PgDn", "\033[6~"));

    private record Output(long nanos, String text) {}

    private final BlockingQueue<Output> outputs = new LinkedBlockingQueue<>();
    private final Picture picture = new Picture();
    private final Process terminal;
    private final Writer keyboard;
    private long sent = System.nanoTime();
    private long drawn = sent;

    /** Starts the app, and the clock. */
    Console(Site site) throws IOException, InterruptedException {
        this(site, "");
    }

    Console(Site site, String flags) throws IOException, InterruptedException {
        // The shell waits for a line, so that setting up the terminal is not timed.
        String command = "stty cols %d rows %d; echo ready; read -r line; exec %s %s"
                .formatted(Picture.COLUMNS, Picture.ROWS, Shell.quote(Sandbox.ROLLCALL), flags);
        terminal = site.sandbox().process("script", "-qc", command, "/dev/null").start();
        keyboard = terminal.outputWriter(UTF_8);
        new Thread(this::read).start();
        millisUntil("ready");
        send("\n");
    }

    /** Presses a key by its name, or types text, or several of these joined by {@code +}. It restarts the clock. */
    Console press(String names) throws IOException {
        StringBuilder bytes = new StringBuilder();
        for (String name : names.split("(?<=.)\\+", -1)) {
            bytes.append(
                    name.startsWith("Ctrl-")
                            ? Character.toString(name.charAt(5) - '@')
                            : KEYS.getOrDefault(name, name));
        }
        return send(bytes.toString());
    }

    /** Sends bytes, and restarts the clock. */
    Console send(String keys) throws IOException {
        sent = System.nanoTime();
        keyboard.append(keys).flush();
        return this;
    }

    /** The time until something has been drawn and this text, which may be empty, is on the screen. */
    double millisUntil(String text) throws IOException, InterruptedException {
        while (drawn <= sent || !picture.shows(text)) {
            if (!take(20_000)) {
                throw new IOException(text.isEmpty() ? "a key had no effect" : "\"" + text + "\" did not appear");
            }
        }
        return (drawn - sent) / 1e6;
    }

    /** The time until the last byte before the screen falls quiet with no job running. */
    double millisUntilIdle() throws InterruptedException {
        return millisUntilQuiet(QUIET_MILLIS);
    }

    double millisUntilQuiet(int silence) throws InterruptedException {
        boolean more = true;
        while (more) {
            more = take(picture.isBusy() ? 20_000 : silence);
        }
        return (drawn - sent) / 1e6;
    }

    /** Waits until the count of sessions no longer ends in dots. */
    void awaitWholeList() throws IOException, InterruptedException {
        while (picture.shows("... ═╝")) {
            if (!take(20_000)) {
                throw new IOException("the list stayed incomplete");
            }
        }
    }

    long peakMegabytes() throws IOException {
        long app = terminal.children().findFirst().orElseThrow().pid();
        String status = Files.readString(Path.of("/proc/" + app + "/status"));
        return Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) * 1024 / 1_000_000;
    }

    private boolean take(int patienceMillis) throws InterruptedException {
        Output output = outputs.poll(patienceMillis, TimeUnit.MILLISECONDS);
        if (output != null) {
            picture.draw(output.text());
            drawn = output.nanos();
        }
        return output != null;
    }

    private void read() {
        char[] text = new char[1 << 16];
        try (Reader reader = terminal.inputReader(UTF_8)) {
            for (int count; (count = reader.read(text)) > 0; ) {
                outputs.add(new Output(System.nanoTime(), new String(text, 0, count)));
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
