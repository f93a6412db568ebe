package dev.rollcall.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.harness.Sandbox;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * The app on a 140x40 terminal, which {@code script} provides. With no keys, the time from the start of the process to
 * the first row on the screen. With keys, the time from the last of them to the last byte that it caused.
 *
 * @param keys each is sent when the screen has been quiet for a moment
 * @param expected if not empty, the time is taken when this text appears instead
 */
record Press(String name, List<String> keys, String expected) implements Work {
    /** The word with which every generated prompt starts. */
    private static final String ROW = "Check";

    private static final int QUIET_MILLIS = 250;
    static final Press FIRST_FRAME = new Press("First frame with rows", List.of(), ROW);

    private record Output(long nanos, String text) {}

    static Press of(String name, String... keys) {
        return new Press(name, List.of(keys), "");
    }

    Press until(String text) {
        return new Press(name, keys, text);
    }

    @Override
    public Sample time(Site site) throws IOException, InterruptedException {
        BlockingQueue<Output> screen = new LinkedBlockingQueue<>();
        // The shell waits for a line, so that setting up the terminal is not timed.
        String command = "stty cols 140 rows 40; echo ready; read -r line; exec " + Shell.quote(Sandbox.ROLLCALL);
        Process terminal =
                site.sandbox().process("script", "-qc", command, "/dev/null").start();
        new Thread(() -> read(terminal.getInputStream(), screen)).start();
        try {
            Writer keyboard = terminal.outputWriter(UTF_8);
            awaitText(screen, "ready");
            long start = send(keyboard, "\n");
            long end = awaitText(screen, ROW);
            for (int i = 0; i < keys.size(); i++) {
                awaitQuiet(screen, end);
                start = send(keyboard, keys.get(i));
                end = awaitText(screen, i == keys.size() - 1 ? expected : "");
            }
            return new Sample(((expected.isEmpty() ? awaitQuiet(screen, end) : end) - start) / 1e6, peak(terminal));
        } finally {
            terminal.children().forEach(ProcessHandle::destroy);
            terminal.waitFor();
        }
    }

    private static long send(Writer keyboard, String text) throws IOException {
        long now = System.nanoTime();
        keyboard.append(text).flush();
        return now;
    }

    private static long awaitText(BlockingQueue<Output> screen, String text) throws IOException, InterruptedException {
        StringBuilder seen = new StringBuilder();
        while (true) {
            Output output = screen.poll(30, TimeUnit.SECONDS);
            if (output == null) {
                throw new IOException(text.isEmpty() ? "a key had no effect" : "\"" + text + "\" did not appear");
            }
            if (seen.append(output.text()).indexOf(text) >= 0) {
                return output.nanos();
            }
        }
    }

    private static long awaitQuiet(BlockingQueue<Output> screen, long since) throws InterruptedException {
        long last = since;
        for (Output output; (output = screen.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) != null; ) {
            last = output.nanos();
        }
        return last;
    }

    private static long peak(Process terminal) throws IOException {
        long app = terminal.children().findFirst().orElseThrow().pid();
        String status = Files.readString(Path.of("/proc/" + app + "/status"));
        return Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) * 1024 / 1_000_000;
    }

    private static void read(InputStream terminal, BlockingQueue<Output> screen) {
        byte[] bytes = new byte[1 << 16];
        try {
            for (int count; (count = terminal.read(bytes)) > 0; ) {
                screen.add(new Output(System.nanoTime(), new String(bytes, 0, count, ISO_8859_1)));
            }
        } catch (IOException closed) {
            // The app has ended.
        }
    }
}
