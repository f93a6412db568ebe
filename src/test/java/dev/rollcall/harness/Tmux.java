package dev.rollcall.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.text.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A real terminal: one pane of a tmux server that belongs to this test. */
public final class Tmux implements AutoCloseable {
    private final Sandbox sandbox;
    private final Path socket;
    private final Path received;

    /** Opens a pane that runs a command. */
    public Tmux(Sandbox sandbox, int columns, int rows, List<String> command) throws IOException, InterruptedException {
        this.sandbox = sandbox;
        sandbox.provide("tmux");
        socket = sandbox.home().resolveSibling("tmux");
        received = Files.createFile(sandbox.home().resolveSibling("received"));
        Path config = Files.writeString(
                sandbox.home().resolveSibling("tmux.conf"), "set -g status off\nset -g remain-on-exit on\n");
        List<String> words = new ArrayList<>(
                List.of("-f", config.toString(), "new-session", "-d", "-x", "" + columns, "-y", "" + rows));
        words.addAll(command);
        tmux(words.toArray(String[]::new));
        tmux("pipe-pane", "cat >>" + Shell.quote(received.toString()));
    }

    /** Presses keys by tmux's names for them, such as {@code j}, {@code Enter} and {@code C-z}. */
    public Tmux press(String... keys) throws IOException, InterruptedException {
        tmux(Sandbox.prepend("send-keys", keys));
        return this;
    }

    /** Types a line and presses Enter. */
    public Tmux enter(String line) throws IOException, InterruptedException {
        return press("-l", line).press("Enter");
    }

    public Tmux paste(String text) throws IOException, InterruptedException {
        tmux("set-buffer", text, ";", "paste-buffer", "-p");
        return this;
    }

    public Tmux resize(int columns, int rows) throws IOException, InterruptedException {
        tmux("resize-window", "-x", "" + columns, "-y", "" + rows);
        return this;
    }

    /** Waits until the text is on the screen. */
    public Tmux shows(String text) throws Exception {
        Patience.until(() -> screen().contains(text), () -> "No \"" + text + "\" in\n" + screen());
        return this;
    }

    /** Waits until the text is off the screen. */
    public Tmux lacks(String text) throws Exception {
        Patience.until(() -> !screen().contains(text), () -> "Still \"" + text + "\" in\n" + screen());
        return this;
    }

    /** Waits until nothing has arrived for a while. */
    public Tmux settled() throws Exception {
        Patience.until(() -> bytesWithin(Duration.ofMillis(700)) == 0, () -> "The screen keeps changing:\n" + screen());
        return this;
    }

    public long bytesWithin(Duration time) throws IOException, InterruptedException {
        long before = Files.size(received);
        Thread.sleep(time.toMillis());
        return Files.size(received) - before;
    }

    public String screen() throws IOException, InterruptedException {
        return tmux("capture-pane", "-p");
    }

    /** Every byte that the pane has been sent, one to a character. */
    public String received() throws IOException {
        return Files.readString(received, ISO_8859_1);
    }

    /** Expands one of tmux's formats, such as {@code #{alternate_on}}. */
    public String state(String format) throws IOException, InterruptedException {
        return tmux("display-message", "-p", format).strip();
    }

    /** The process that the pane started. */
    public ProcessHandle process() throws IOException, InterruptedException {
        return ProcessHandle.of(Long.parseLong(state("#{pane_pid}"))).orElseThrow();
    }

    private String tmux(String... arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of("tmux", "-u", "-S", socket.toString()));
        words.addAll(List.of(arguments));
        return sandbox.run(words.toArray(String[]::new)).ok();
    }

    @Override
    public void close() throws IOException {
        try {
            tmux("kill-server");
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
