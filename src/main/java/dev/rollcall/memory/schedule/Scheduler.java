package dev.rollcall.memory.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.program.Child;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One of the system's ways to run a command on time. Each Codex home has a job of its own. */
abstract sealed class Scheduler permits Systemd, Launchd, Cron {
    /** What a scheduler stores: a file, or the whole crontab. It is empty if there is none. */
    record Definition(String place, String text) {}

    interface Activation {
        void run() throws IOException;
    }

    /** Starts the comment in a definition that records its schedule. */
    static final String LABEL = "rollcall schedule: ";

    /** A run must find the same Java, git, databases and journal as the shell that scheduled it. */
    private static final List<String> INHERITED =
            List.of("PATH", "JAVA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "CODEX_SQLITE_HOME");

    final Host host;

    Scheduler(Host host) {
        this.host = host;
    }

    /** All of them, the best first. */
    static List<Scheduler> all(Host host) {
        return List.of(new Systemd(host), new Launchd(host), new Cron(host));
    }

    abstract String name();

    abstract boolean isAvailable() throws IOException;

    /** What is stored now. */
    abstract List<Definition> present() throws IOException;

    /** What is stored with this schedule, or without any. */
    abstract List<Definition> wanted(@Nullable Schedule schedule) throws IOException;

    abstract void install(Schedule schedule) throws IOException;

    abstract void remove() throws IOException;

    /** Whether the system will really start the job that is installed. */
    abstract boolean isActive() throws IOException;

    Optional<Schedule> installed() throws IOException {
        return present().stream()
                .map(definition -> scheduleIn(definition.text()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    static Optional<Schedule> scheduleIn(String text) {
        Matcher label = Pattern.compile(LABEL + "([^;\n]*);").matcher(text);
        return label.find() ? Optional.of(Schedule.parse(label.group(1))) : Optional.empty();
    }

    final String jobName() {
        boolean usual = host.codexDir().equals(host.resolve("~/.codex"));
        return "rollcall-memory-trim"
                + (usual ? "" : "-" + PrivateFiles.key(host.codexDir()).substring(0, 8));
    }

    /** The job's command. A scheduler that cannot delay a run at random has rollcall do it. */
    final List<String> command(Schedule schedule, boolean delaysItself) {
        Path program = host.command().contains("/")
                ? host.resolve(host.command())
                : host.program(host.command())
                        .orElseThrow(() -> Problem.failed("rollcall is not on PATH, so a timer could not find it."));
        List<String> words = new ArrayList<>(List.of(program.toString(), "memory", "trim", "--yes", "--scheduled"));
        if (!delaysItself && !schedule.random().isZero()) {
            words.addAll(List.of("--random", schedule.randomText()));
        }
        words.addAll(List.of("--codex-dir", host.codexDir().toString()));
        words.forEach(Scheduler::requireOneLine);
        return words;
    }

    final Map<String, String> environment() {
        Map<String, String> environment = new LinkedHashMap<>();
        for (String name : INHERITED) {
            host.variable(name).ifPresent(value -> environment.put(name, requireOneLine(value)));
        }
        return environment;
    }

    private static String requireOneLine(String value) {
        if (value.chars().anyMatch(Character::isISOControl)) {
            throw Problem.refused(
                    "A timer cannot be given a path with a control character in it: " + Cells.line(value));
        }
        return value;
    }

    final Child call(String input, String program, String... arguments) throws IOException {
        Optional<Path> path = host.program(program);
        if (path.isEmpty()) {
            return new Child(program, 127, "It is not on PATH.");
        }
        List<String> command = new ArrayList<>(List.of(path.get().toString()));
        command.addAll(List.of(arguments));
        return Child.run(host.process(command), input.getBytes(UTF_8));
    }

    static Definition read(Path file) throws IOException {
        return new Definition(file.toString(), Files.exists(file) ? Files.readString(file) : "");
    }

    /** Writes the definitions, which are files, and puts back the old ones if the system does not take them. */
    final void writeFiles(List<Definition> definitions, Activation activate) throws IOException {
        List<Definition> old = present();
        store(definitions);
        try {
            activate.run();
        } catch (IOException failure) {
            store(old);
            throw failure;
        }
    }

    static void store(List<Definition> definitions) throws IOException {
        for (Definition definition : definitions) {
            if (definition.text().isEmpty()) {
                Files.deleteIfExists(Path.of(definition.place()));
            } else {
                AtomicFile.write(Path.of(definition.place()), definition.text().getBytes(UTF_8));
            }
        }
    }
}
