package dev.rollcall.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** A scratch user for real programs: a home of its own, a clean environment and no network but loopback. */
public final class Sandbox {
    /** The {@code rollcall} command under test: the checkout's launcher, unless {@code ROLLCALL_BIN} names another. */
    public static final String ROLLCALL = Path.of(System.getenv().getOrDefault("ROLLCALL_BIN", "scripts/rollcall"))
            .toAbsolutePath()
            .toString();

    private final Path root;
    private final Map<String, String> variables = new TreeMap<>();

    /** Sets up in {@code root}, usually a {@code @TempDir}. Skips the test if this JVM can reach a network. */
    public Sandbox(Path root) throws IOException {
        Needs.loopbackOnly();
        this.root = root.toRealPath();
        Files.createDirectories(project());
        Path bin = Files.createDirectories(this.root.resolve("bin"));
        variables.put("PATH", bin + ":" + System.getProperty("java.home") + "/bin:/usr/local/bin:/usr/bin:/bin");
        variables.put("HOME", home().toString());
        variables.put(
                "TMPDIR", Files.createDirectories(this.root.resolve("tmp")).toString());
        variables.putAll(Map.of("SHELL", "/bin/bash", "LANG", "C.UTF-8", "TZ", "UTC", "TERM", "xterm-256color"));
    }

    public Path home() {
        return root.resolve("home");
    }

    /** The folder in which commands run. */
    public Path project() {
        return home().resolve("project");
    }

    /** The whole environment of every command. Change it to change theirs. */
    public Map<String, String> variables() {
        return variables;
    }

    /** Puts a real program on the sandbox's {@code PATH}, or skips the test if the machine lacks it. */
    public Path provide(String program) throws IOException {
        Path real = Needs.program(program).toRealPath();
        if (real.toString().endsWith(".js")) {
            provide("node"); // npm puts a script on PATH, not the binary.
        }
        return script(program, "exec '" + real.toString().replace("'", "'\\''") + "' \"$@\"");
    }

    /** Puts a shell script on the sandbox's {@code PATH}, where it hides any program of that name. */
    public Path script(String name, String body) throws IOException {
        Path file = Files.writeString(root.resolve("bin").resolve(name), "#!/bin/sh\n" + body + "\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    /** A command that is ready to start, for tests that talk to it while it runs. */
    public ProcessBuilder process(String... command) {
        // Through env, because ProcessBuilder would look the program up on this JVM's PATH.
        ProcessBuilder builder = new ProcessBuilder(prepend("/usr/bin/env", command));
        builder.environment().clear();
        builder.environment().putAll(variables);
        return builder.directory(project().toFile());
    }

    public Result rollcall(String... arguments) throws IOException, InterruptedException {
        return run(prepend(ROLLCALL, arguments));
    }

    public Result run(String... command) throws IOException, InterruptedException {
        return run(process(command), "");
    }

    /** Runs a command to its end, with {@code input} as its standard input. */
    public Result run(ProcessBuilder command, String input) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile(root, "in", ""), input);
        Path out = Files.createTempFile(root, "out", "");
        Path err = Files.createTempFile(root, "err", "");
        Process process = command.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        if (!process.waitFor(5, TimeUnit.MINUTES)) {
            kill(process);
            fail(command.command() + " did not end: " + read(err));
        }
        return new Result(process.exitValue(), read(out), read(err));
    }

    /** Ends a process that a test started, and all that it started. */
    public static void kill(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    public static String[] prepend(String first, String... rest) {
        List<String> words = new ArrayList<>(List.of(rest));
        words.add(0, first);
        return words.toArray(String[]::new);
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    /** How a command ended. */
    public record Result(int exitCode, String out, String err) {
        /** The output of a command that must have succeeded. */
        public String ok() {
            assertEquals(0, exitCode, () -> out + err);
            return out;
        }

        public JsonNode json() {
            return Trees.parse(ok());
        }
    }
}
