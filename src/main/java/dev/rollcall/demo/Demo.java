package dev.rollcall.demo;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Parallel;
import dev.rollcall.json.Json;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.store.Scratch;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** A scratch user with invented projects, sessions, memory and a handoff. Nothing in it leads to real data. */
public final class Demo {
    /** What the demo keeps of the real environment: how to draw, and nothing that names a file. */
    private static final List<String> KEPT_VARIABLES = List.of(
            "TERM",
            "NO_COLOR",
            "LANG",
            "LC_ALL",
            "LC_CTYPE",
            Host.USER_LOCALE,
            "TZ",
            "SSH_CONNECTION",
            "ROLLCALL_DEBUG");

    private Demo() {}

    /** Writes the demo into a temporary folder, which is removed when this process ends. */
    public static Host temporary(Host real, Bus bus) throws IOException {
        Scratch scratch = Scratch.create(real, "demo");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            bus.close();
            try {
                scratch.close();
            } catch (IOException left) {
                // It is among the temporary files, which the system clears.
            }
        }));
        return write(scratch.folder().toRealPath(), real);
    }

    /** Writes the demo into an empty folder, and returns the host whose home folder that is. */
    public static Host write(Path folder, Host real) throws IOException {
        Host host = isolated(folder, real);
        List<Recording> recordings = new ArrayList<>();
        StringBuilder names = new StringBuilder();
        for (Story story : Story.ALL) {
            Recording recording = new Recording(story, host);
            recordings.add(recording);
            write(recording.project().resolve("src/" + story.module() + ".py"), ToolUse.function(new Random(0)));
            names.append(Json.OBJECT
                            .with("id", recording.id())
                            .with("thread_name", story.name())
                            .with("updated_at", Times.iso(recording.ended())))
                    .append('\n');
        }
        write(host.codexDir().resolve("session_index.jsonl"), names.toString());
        write(host.codexDir().resolve("config.toml"), "model = \"gpt-5.5\"\n\n[features]\nmemories = true\n");
        // The memory goes first, so that its database loads while the sessions are written.
        Parallel.each(recordings.size() + 1, piece -> {
            if (piece == 0) {
                DemoMemory.write(host, recordings);
                DemoHandoff.write(host);
            } else {
                record(recordings.get(piece - 1), host);
            }
        });
        return host;
    }

    private static void record(Recording recording, Host host) throws IOException {
        recording.write(host.codexDir(), null);
        if (recording.story().twist() == Story.Twist.LIVE) {
            write(host.codexDir().resolve("thread-writer-locks/" + recording.id() + ".lock"), "");
        }
        if (recording.story().twist() == Story.Twist.SUBAGENTS) {
            for (String section : List.of("address", "payment", "summary")) {
                new Recording(recording.story().subagent(section), host).write(host.codexDir(), recording);
            }
        }
    }

    /** Git is the only program on its PATH, so that no timer or crontab of the real user can be reached. */
    private static Host isolated(Path folder, Host real) throws IOException {
        Path bin = PrivateFiles.createFolders(folder.resolve("bin"));
        Optional<Path> git = real.program("git");
        if (git.isPresent()) {
            Files.createSymbolicLink(bin.resolve("git"), git.get());
        }
        return host(folder, real);
    }

    /** The host of a demo that has been written into this folder. */
    public static Host host(Path folder, Host real) {
        Path bin = folder.resolve("bin");
        Map<String, String> variables = new HashMap<>(real.variables());
        variables.keySet().retainAll(KEPT_VARIABLES);
        variables.putAll(Map.of("HOME", folder.toString(), "PATH", bin.toString(), "HOSTNAME", "demo", Host.DEMO, "1"));
        return Host.of(
                variables, folder.resolve("src").resolve(Story.ALL.getFirst().project()), real.clock());
    }

    static void write(Path file, String text) throws IOException {
        PrivateFiles.createFolders(requireNonNull(file.getParent()));
        Files.writeString(file, text);
    }
}
