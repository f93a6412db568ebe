package dev.rollcall.memory.schedule;

import dev.rollcall.bus.Host;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line for each scheduled run, of any Codex home. */
final class RunLog {
    private final Host host;

    RunLog(Host host) {
        this.host = host;
    }

    Path file() {
        return host.stateDir().resolve("memory-trim.log");
    }

    void add(String outcome) throws IOException {
        PrivateFiles.createFolders(host.stateDir());
        PrivateFiles.appendLine(file(), Times.iso(host.now()) + home() + Cells.line(outcome));
    }

    /** The time and outcome of this home's last run. */
    @Nullable
    String last() throws IOException {
        String last = null;
        for (String line : Files.exists(file()) ? Files.readAllLines(file()) : List.<String>of()) {
            last = line.contains(home()) ? line.replace(home(), " ") : last;
        }
        return last;
    }

    private String home() {
        return " " + host.codexDir() + ": ";
    }
}
