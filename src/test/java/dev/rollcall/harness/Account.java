package dev.rollcall.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Main;
import dev.rollcall.bus.Host;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A user's home folder with an empty Codex home, no Codex, and rollcall's command line in this process. */
public final class Account {
    public final Path home;
    public final Path codex;
    public final Map<String, String> variables = new HashMap<>();
    private int copies;

    public Account(Path home) throws IOException {
        this.home = home;
        codex = Files.createDirectories(home.resolve(".codex"));
        variables.put("HOME", home.toString());
        // So that no Codex is found, wherever this machine keeps one.
        variables.put(Host.DEMO, "1");
    }

    public Host host() {
        return Host.of(variables, home, Clock.fixed(Instant.parse("2027-02-01T00:00:00Z"), ZoneOffset.UTC));
    }

    public Sandbox.Result run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = Main.run(List.of(arguments), host(), InputStream.nullInputStream(), out, err);
        return new Sandbox.Result(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    public JsonNode json(String... arguments) {
        return run(Sandbox.prepend("--json", arguments)).json();
    }

    /** Runs a command that must fail with this exit code, and returns its message. */
    public String error(int exitCode, String... arguments) {
        Sandbox.Result result = run(arguments);
        assertEquals(exitCode, result.exitCode(), result::toString);
        return result.err();
    }

    /** Runs {@code clone} or {@code repair} into a new file. */
    public Path copyFile(String... arguments) {
        Path file = home.resolve("copy-" + copies++ + ".jsonl");
        run(Stream.concat(Stream.of(arguments), Stream.of("-o", file.toString()))
                        .toArray(String[]::new))
                .ok();
        return file;
    }

    public Copy copy(String... arguments) throws IOException {
        return Copy.read(copyFile(arguments));
    }

    public static void assertHas(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> "No \"" + part + "\" in:\n" + text);
        }
    }
}
