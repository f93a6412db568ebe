package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rollcall.bench.MadeHome;
import dev.rollcall.harness.Needs;
import dev.rollcall.harness.Patience;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Sshd;
import dev.rollcall.harness.Tmux;
import dev.rollcall.memory.Bakery;
import dev.rollcall.memory.MadeMemory;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An SSH connection is cut while a command is changing the Codex home. */
class DroppedConnectionIT {
    private Sandbox sandbox;

    @BeforeEach
    void setUp(@TempDir Path root) throws IOException {
        sandbox = new Sandbox(root);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCloneLeavesNothingBehind(boolean inApp) throws Exception {
        MadeHome.Made source = new MadeHome(sandbox.home(), 1).session(200_000_000);
        Path sessions = sandbox.home().resolve(".codex/sessions");
        long size = Files.size(source.path());
        try (Sshd sshd = new Sshd(sandbox);
                Tmux tmux = new Tmux(
                        sandbox,
                        80,
                        24,
                        inApp
                                ? sshd.command(Sandbox.ROLLCALL)
                                : sshd.command(Sandbox.ROLLCALL, "clone", source.id()))) {
            if (inApp) {
                tmux.shows("1/1").press("c").shows("all calls").press("G", "Enter");
            }
            ProcessHandle client = tmux.process();
            Patience.until(() -> files(sessions).size() > 1, tmux::screen);
            // Held still, so that it cannot finish first. The hang-up wakes it.
            List<ProcessHandle> running = sshd.processes();
            sandbox.run("sh", "-c", "kill -STOP " + sshd.javas().get(0).pid()).ok();
            assertEquals(
                    List.of(source.path()),
                    files(sessions).stream()
                            .filter(file -> file.toString().endsWith(".jsonl"))
                            .toList());
            client.destroyForcibly();
            Patience.until(() -> Sshd.allEnded(running), () -> "a process outlived its connection");
        }
        assertEquals(List.of(source.path()), files(sessions));
        assertEquals(size, Files.size(source.path()));
    }

    @Test
    void aMemoryChangeIsFinishedOrTakenBackWhole() throws Exception {
        new Bakery(sandbox.home(), MadeMemory.Era.V1);
        Path memory = sandbox.home().resolve(".codex/memories");
        Map<Path, String> before = texts(memory);
        String[] forget = {Sandbox.ROLLCALL, "memory", "forget", Bakery.OVEN.id(), "--yes"};
        // Git hangs at the last step, when the files and the database have changed.
        Path git = sandbox.script(
                "git",
                "case $* in *fast-import*) touch ~/reached; exec sleep 60 ;; esac; exec "
                        + Shell.quote(Needs.program("git").toString()) + " \"$@\"");
        try (Sshd sshd = new Sshd(sandbox);
                Tmux tmux = new Tmux(sandbox, 80, 24, sshd.command(forget))) {
            Patience.until(() -> Files.exists(sandbox.home().resolve("reached")), tmux::screen);
            List<ProcessHandle> running = sshd.processes();
            tmux.process().destroyForcibly();
            Patience.until(() -> Sshd.allEnded(running), () -> "a process outlived its connection");
        }
        Files.delete(git);

        // The next change finds no lease left behind, and completes or repeats the forgetting.
        sandbox.rollcall("memory", "add-global", "Weigh twice.", "--yes").ok();
        assertFalse(String.join("", texts(memory).values()).contains(Bakery.OVEN.id()));
        sandbox.rollcall("undo", "--yes").ok();
        sandbox.rollcall("undo", "--yes").ok();
        assertEquals(before, texts(memory));
    }

    private static Map<Path, String> texts(Path folder) throws IOException {
        Map<Path, String> texts = new TreeMap<>();
        for (Path file : files(folder)) {
            if (!file.startsWith(folder.resolve(".git"))) {
                texts.put(file, Files.readString(file));
            }
        }
        return texts;
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}
