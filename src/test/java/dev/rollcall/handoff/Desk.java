package dev.rollcall.handoff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Main;
import dev.rollcall.bus.Host;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Sha256;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Sandbox.Result;
import dev.rollcall.text.Shell;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One person's machine in a test: a home, a project in it, and rollcall run there in this process. */
public final class Desk {
    private final Host host;

    public Desk(Path home) throws IOException {
        Path project = Files.createDirectories(home.resolve("shop")).toRealPath();
        String path = System.getenv("PATH");
        host = Host.of(
                Map.of(
                        "HOME",
                        project.getParent().toString(),
                        "PATH",
                        gitAlone(home, path),
                        "GIT_CONFIG_NOSYSTEM",
                        "1"),
                project,
                Clock.systemUTC());
    }

    /** A PATH without Codex, so that no test here can start the real one. */
    private static String gitAlone(Path home, String path) throws IOException {
        Path bin = Files.createDirectories(home.resolve("bin"));
        Path git = Host.of(Map.of("PATH", path), home, Clock.systemUTC())
                .program("git")
                .orElseThrow();
        Path script =
                Files.writeString(bin.resolve("git"), "#!/bin/sh\nexec " + Shell.quote(git.toString()) + " \"$@\"\n");
        assertTrue(script.toFile().setExecutable(true));
        return bin.toString();
    }

    /** Makes the project a checkout with one commit, pushed to a new repository at {@code remote}. */
    public Desk pushedTo(Path remote) throws IOException {
        git("init", "-q", "--bare", "-b", "main", remote.toString());
        git("init", "-q", "-b", "main");
        git("remote", "add", "origin", remote.toString());
        write("web/package-lock.json", "{}");
        commit("cart.py", "total = 0\n");
        git("push", "-q", "origin", "main");
        return this;
    }

    public Desk clonedFrom(Path remote) throws IOException {
        git("clone", "-q", remote.toString(), ".");
        return this;
    }

    public Host host() {
        return host;
    }

    public Path file(String path) {
        return host.resolve(path);
    }

    public Path current(String name) {
        return file(".codex-handoff/current").resolve(name);
    }

    public Path write(String path, String text) throws IOException {
        Files.createDirectories(file(path).getParent());
        return Files.writeString(file(path), text);
    }

    public void commit(String path, String text) throws IOException {
        write(path, text);
        git("add", "-A");
        git("commit", "-q", "-m", "Change " + path);
    }

    public String git(String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"));
        command.addAll(List.of(arguments));
        Process process = host.process(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.onExit().join().exitValue(), output);
        return output.strip();
    }

    public Result handoff(String... arguments) {
        return piped(new byte[0], arguments);
    }

    public Result save(String draft, String... more) {
        return piped(
                draft.getBytes(UTF_8),
                Stream.concat(Stream.of("save", "--draft", "-"), Stream.of(more))
                        .toArray(String[]::new));
    }

    public Result piped(byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(
                List.of(Sandbox.prepend("handoff", arguments)), host, new ByteArrayInputStream(input), out, err);
        return new Result(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The bytes that {@code export --out -} prints. */
    public byte[] export(String... more) {
        List<String> arguments = new ArrayList<>(List.of("handoff", "export", "--out", "-"));
        arguments.addAll(List.of(more));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertEquals(0, Main.run(arguments, host, InputStream.nullInputStream(), out, err), () -> err.toString(UTF_8));
        return out.toByteArray();
    }

    /** Edits a file of the active handoff and corrects the manifest, as a forger would. */
    public void forge(String name, UnaryOperator<String> edit) throws IOException {
        String hash = Sha256.of(Files.readAllBytes(current(name)));
        Files.writeString(current(name), edit.apply(Files.readString(current(name))));
        String manifest = Files.readString(current(Bundle.MANIFEST));
        Files.writeString(
                current(Bundle.MANIFEST), manifest.replace(hash, Sha256.of(Files.readAllBytes(current(name)))));
    }

    /** An archive's files, as the JDK reads them. */
    public static Map<String, String> unzip(byte[] archive) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (var zip = new java.util.zip.ZipInputStream(new ByteArrayInputStream(archive))) {
            for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    public static void assertHas(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> "Expected \"" + part + "\" in:\n" + text);
        }
    }

    public static void assertFails(int exitCode, String cause, Result result) {
        assertEquals(exitCode, result.exitCode(), result.toString());
        assertHas(result.out() + result.err(), cause);
    }
}
