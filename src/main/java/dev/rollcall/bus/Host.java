package dev.rollcall.bus;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a command may know about where it runs, so that tests and the demo can stand in for the real machine.
 *
 * @param variables the environment
 * @param workingDir the current folder, absolute
 * @param codexDir the Codex home, absolute
 * @param codexBin the Codex program, if the user named one
 * @param readOnly whether every write is refused, caches included
 */
public record Host(
        Map<String, String> variables,
        Path workingDir,
        Clock clock,
        Path codexDir,
        @Nullable Path codexBin,
        boolean readOnly) {

    /** Set by the launcher when it replaces a locale that is not UTF-8. */
    public static final String USER_LOCALE = "ROLLCALL_USER_LC_ALL";

    /** Set in the demo's scratch environment, from which Codex is never started. */
    public static final String DEMO = "ROLLCALL_DEMO";

    /** A host whose Codex home is {@code $CODEX_HOME}, else {@code ~/.codex}. */
    public static Host of(Map<String, String> variables, Path workingDir, Clock clock) {
        Host host = new Host(variables, workingDir.toAbsolutePath(), clock, workingDir, null, false);
        return host.withCodexDir(host.usualCodexDir());
    }

    /** Whether the Codex home is the one that a command finds without being told. */
    public boolean hasUsualCodexDir() {
        return codexDir.equals(usualCodexDir());
    }

    private Path usualCodexDir() {
        return resolve(variable("CODEX_HOME").orElse("~/.codex"));
    }

    /** This process's own environment. */
    public static Host system() {
        return of(System.getenv(), Path.of(""), Clock.systemUTC());
    }

    public Host withCodexDir(Path dir) {
        return new Host(variables, workingDir, clock, workingDir.resolve(dir).normalize(), codexBin, readOnly);
    }

    public Host withCodexBin(Path program) {
        return new Host(variables, workingDir, clock, codexDir, program, readOnly);
    }

    public Host withWorkingDir(Path dir) {
        return new Host(variables, workingDir.resolve(dir), clock, codexDir, codexBin, readOnly);
    }

    public Host asReadOnly() {
        return new Host(variables, workingDir, clock, codexDir, codexBin, true);
    }

    /** A variable's value; an empty one counts as unset. */
    public Optional<String> variable(String name) {
        String value = variables.get(name);
        return value == null || value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    public Path userHome() {
        return workingDir.resolve(variable("HOME").orElse(System.getProperty("user.home")));
    }

    /** A path as the user typed it: relative to the current folder, with {@code ~} for the home folder. */
    public Path resolve(String path) {
        boolean inHome = path.equals("~") || path.startsWith("~/");
        return (inHome ? Path.of(userHome() + path.substring(1)) : workingDir.resolve(path)).normalize();
    }

    /** Shortens a path in the home folder to {@code ~/...} for display. */
    public String abbreviate(String path) {
        String home = userHome().toString();
        return path.equals(home) || path.startsWith(home + "/") ? "~" + path.substring(home.length()) : path;
    }

    public Path configDir() {
        return ownDir("XDG_CONFIG_HOME", "~/.config");
    }

    public Path cacheDir() {
        return ownDir("XDG_CACHE_HOME", "~/.cache");
    }

    public Path stateDir() {
        return ownDir("XDG_STATE_HOME", "~/.local/state");
    }

    public Path dataDir() {
        return ownDir("XDG_DATA_HOME", "~/.local/share");
    }

    private Path ownDir(String name, String fallback) {
        return resolve(variable(name).orElse(fallback)).resolve("rollcall");
    }

    public Instant now() {
        return clock.instant();
    }

    /** What runs rollcall from a hook, timer or note: the launcher's stable path, else the bare name. */
    public String command() {
        return System.getProperty("rollcall.command", "rollcall");
    }

    /** Finds an executable on this host's PATH. */
    public Optional<Path> program(String name) {
        for (String dir : variable("PATH").orElse("").split(File.pathSeparator, -1)) {
            // A relative entry would let a project's files pose as a program.
            Path candidate = Path.of(dir, name);
            if (candidate.isAbsolute()
                    && !dir.isEmpty()
                    && Files.isExecutable(candidate)
                    && Files.isRegularFile(candidate)) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    /** Prepares a child process with this host's variables and folder, the user's own locale, and our Codex home. */
    public ProcessBuilder process(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(workingDir.toFile());
        Map<String, String> environment = builder.environment();
        environment.clear();
        environment.putAll(variables);
        environment.put("CODEX_HOME", codexDir.toString());
        String locale = environment.remove(USER_LOCALE);
        if (locale != null) {
            environment.compute("LC_ALL", (name, ours) -> locale.isEmpty() ? null : locale);
        }
        return builder;
    }
}
