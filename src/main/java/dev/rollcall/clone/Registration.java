package dev.rollcall.clone;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.AppServer;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.codex.CodexProgram;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Tells Codex of a new thread. Codex starts while the file is being written; without it, the name log has to do. */
final class Registration implements AutoCloseable {
    private final Job job;
    private final @Nullable AppServer codex;

    private Registration(Job job, @Nullable AppServer codex) {
        this.job = job;
        this.codex = codex;
    }

    static Registration start(Job job) {
        try {
            return new Registration(job, CodexProgram.find(job.host()).isPresent() ? AppServer.start(job) : null);
        } catch (IOException failure) {
            job.warn("Codex could not be started: " + Problem.of(failure).what());
            return new Registration(job, null);
        }
    }

    /** Names a thread that is now on disk and notes it for undo. Returns whether it is in Codex's picker. */
    boolean finish(String id, String name, Path file) throws IOException {
        Host host = job.host();
        try {
            CloneUndo.record(id, name, file, host);
        } catch (IOException | Problem failure) {
            job.warn("The clone cannot be undone, because the journal could not be written: "
                    + Problem.of(failure).getMessage());
        }
        try {
            if (codex != null) {
                codex.name(id, name);
                return true;
            }
        } catch (Problem problem) {
            job.warn("The clone is written, but Codex did not register it. " + problem.what());
        }
        new CodexHome(host.codexDir()).appendName(id, name, host.now());
        return false;
    }

    @Override
    public void close() {
        if (codex != null) {
            codex.close();
        }
    }
}
