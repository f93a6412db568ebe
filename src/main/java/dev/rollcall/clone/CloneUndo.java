package dev.rollcall.clone;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.AppServer;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.LineBlocks;
import dev.rollcall.codex.Scan;
import dev.rollcall.json.Json;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Summary;
import dev.rollcall.store.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Removes a clone again, but only if nothing has happened in it since. */
public final class CloneUndo {
    public static final String KIND = "clone";

    private CloneUndo() {}

    static void record(String id, String name, Path file, Host host) throws IOException {
        Journal.of(host)
                .add(
                        KIND,
                        "clone \"" + name + "\"",
                        Json.OBJECT.with("threadId", id).with("bytes", Files.size(file)));
    }

    public static void undo(Journal.Change change, Job job) throws IOException {
        String id = change.details().get("threadId").text();
        Catalog catalog = Catalog.of(job);
        Summary clone = catalog.thread(id).orElse(null);
        if (clone == null) {
            return;
        }
        if (clone.live()
                || catalog.files(id).size() > 1
                || hasGrown(clone, change.details().get("bytes").number(0), job)) {
            throw Problem.refused("The clone has been used since it was made, so it stays.")
                    .at(clone.path());
        }
        for (Summary other : catalog.all()) {
            if (id.equals(other.baseRolloutId()) || id.equals(other.forkedFromId())) {
                throw Problem.refused("The clone has been used: " + other.shortId() + " was made from it. So it stays.")
                        .at(clone.path());
            }
        }
        remove(clone, job);
    }

    private static void remove(Summary clone, Job job) throws IOException {
        if (CodexProgram.find(job.host()).isEmpty()) {
            refuseIfLocked(clone, job);
        } else {
            try (AppServer codex = AppServer.start(job)) {
                codex.request("thread/delete", Json.OBJECT.with("threadId", clone.threadId()));
            } catch (Problem problem) {
                job.checkCancelled();
                refuseIfLocked(clone, job);
                job.warn(problem.what() + " The file is removed, but Codex may list it until it notices.");
            }
        }
        Files.deleteIfExists(clone.path());
    }

    /** A lock held from another container or machine looks left behind, and only Codex can tell that it is not. */
    private static void refuseIfLocked(Summary clone, Job job) {
        Path lock = CodexHome.of(job.host()).locks().file(clone.threadId());
        if (Files.exists(lock)) {
            throw Problem.refused("A Codex may have the clone open, so it stays.")
                    .next("If none has, remove " + lock + ".");
        }
    }

    /** Codex itself records a new name without anyone working in the thread. */
    private static boolean hasGrown(Summary clone, long written, Job job) throws IOException {
        Scan scan = Scan.of(clone.path(), job);
        for (Entry entry : scan.entries()) {
            if (entry.offset() >= written && entry.kind() != Kind.RENAMED) {
                return true;
            }
        }
        return scan.end() < written
                || !scan.faults().isEmpty()
                || (!LineBlocks.isCompressed(clone.path()) && scan.end() != clone.fileSizeBytes());
    }
}
