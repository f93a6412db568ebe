package dev.rollcall.memory.change;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Layout;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.store.Journal;
import dev.rollcall.store.PrivateFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes changes to memory. A change spans files, databases and git, which no single transaction covers. So it is first
 * written into its backup and marked pending, and each later step can be repeated: before the mark a kill leaves the
 * old state, and after it the next run finishes the change.
 */
public final class Changer implements Closeable {
    /** The kind of this feature's entries in the journal. */
    public static final String KIND = "memory";

    private static final String BACKUP = "backup";

    private final Job job;
    private final Path home;
    private final Hold hold;
    private final Backups backups;

    private Changer(Job job, Hold hold) {
        this.job = job;
        this.home = job.host().codexDir();
        this.hold = hold;
        this.backups = new Backups(job.host());
    }

    /** Makes a change and returns its backup, or null if there was nothing to do. */
    static @Nullable Path apply(Job job, Plan plan) throws IOException {
        if (plan.isEmpty() && !isInterrupted(job.host()) && !Hold.isTaken(job.host())) {
            return null;
        }
        try (Changer changer = new Changer(job, Hold.take(job.host()))) {
            changer.finishInterrupted();
            return plan.isEmpty() ? null : changer.make(plan, true);
        }
    }

    /** Takes back a change from the journal, and keeps what Codex has written since. */
    public static void undo(Journal.Change change, Job job) throws IOException {
        try (Changer changer = new Changer(job, Hold.take(job.host()))) {
            changer.finishInterrupted();
            changer.reverse(change.details().get(BACKUP).text());
        }
    }

    /** Whether a run was killed in the middle of a change. */
    public static boolean isInterrupted(Host host) {
        return !new Backups(host).pending().isEmpty();
    }

    private void reverse(String name) throws IOException {
        Path backup = backups.named(name);
        if (!Files.isDirectory(backup)) {
            throw Problem.refused("This change's backup is gone. " + Backups.RETENTION)
                    .at(backup);
        }
        Plan made = Manifest.read(backup, hold.sqliteHome());
        Plan plan = ontoPresent(new Plan(
                "undo of the " + made.description(),
                made.files().stream().map(FileEdit::reversed).toList(),
                made.rows().stream().map(RowEdit::reversed).toList(),
                Folder.readAll(home, Layout.V1)));
        if (!plan.isEmpty()) {
            make(plan, false);
        }
    }

    private Path make(Plan plan, boolean undoable) throws IOException {
        job.found(Step.LEASE);
        for (RowEdit row : plan.rows()) {
            hold.database(row.database());
        }
        requireSameFiles(plan);
        Path backup = backups.create(plan, hold.databases());
        job.found(Step.BACKUP);
        try {
            hold.transaction(() -> {
                requireSameRows(plan);
                job.checkCancelled();
                writeRows(plan);
                if (undoable) {
                    Journal.of(job.host())
                            .add(
                                    KIND,
                                    plan.description(),
                                    Json.OBJECT.with(
                                            BACKUP, backup.getFileName().toString()));
                    job.found(Step.JOURNAL);
                }
                Backups.markPending(backup);
                job.found(Step.PENDING);
            });
        } catch (IOException | Problem failure) {
            if (!backups.pending().contains(backup)) {
                PrivateFiles.deleteTree(backup);
            }
            throw failure;
        }
        writeFiles(plan);
        complete(plan, plan.files(), backup);
        backups.prune();
        return backup;
    }

    private void finishInterrupted() throws IOException {
        for (Path backup : backups.pending()) {
            Plan plan = Manifest.read(backup, hold.sqliteHome());
            Plan rest = ontoPresent(plan);
            hold.transaction(() -> writeRows(rest));
            for (FileEdit edit : plan.files()) {
                // Codex would show the model a temporary file that the killed run left in the folder.
                AtomicFile.removeAbandoned(
                        requireNonNull(home.resolve(edit.path()).getParent()), Duration.ZERO);
                if (Files.exists(home.resolve(edit.path())) && edit.before() == null) {
                    edit.restorePermissions(home);
                }
            }
            writeFiles(rest);
            List<FileEdit> made = new ArrayList<>();
            for (FileEdit edit : plan.files()) {
                if (Objects.equals(present(edit), edit.after())) {
                    made.add(edit);
                }
            }
            complete(plan, made, backup);
            job.warn("Finished the " + plan.description() + ", which had been interrupted.");
        }
    }

    private void writeRows(Plan plan) throws IOException {
        for (RowEdit row : plan.rows()) {
            row.write(hold.database(row.database()));
        }
    }

    private void writeFiles(Plan plan) {
        job.found(Step.ROWS);
        try {
            for (FileEdit edit : plan.files()) {
                edit.write(home);
                job.found(Step.FILE);
            }
        } catch (IOException | Problem failure) {
            throw Problem.of(failure)
                    .next("The change is half made. Put this right, and the next memory command finishes it.");
        }
    }

    /** Commits those of a plan's edits that were made as planned, and ends the change. */
    private void complete(Plan plan, List<FileEdit> made, Path backup) throws IOException {
        for (Layout layout : Layout.values()) {
            List<FileEdit> own = new ArrayList<>(made);
            own.removeIf(edit -> edit.layout() != layout || !edit.committed());
            try {
                new Baseline(job.host(), home.resolve(layout.folder()))
                        .commit(own, backup, "rollcall: " + plan.description());
            } catch (IOException failure) {
                job.warn("The change is not in the git baseline, so the next consolidation will review it: "
                        + failure.getMessage());
            }
        }
        job.found(Step.BASELINE);
        Backups.markFinished(backup);
        job.found(Step.FINISHED);
    }

    /** What is left to do of a plan, for the files and rows as they are now. */
    private Plan ontoPresent(Plan plan) throws IOException {
        List<FileEdit> files = new ArrayList<>();
        for (FileEdit edit : plan.files()) {
            FileEdit now = edit.onto(present(edit));
            files.add(now);
            if (!Objects.equals(now.after(), edit.after()) && !edit.name().equals(Folder.RAW)) {
                job.warn(edit.path() + " has changed since; what was written to it is kept.");
            }
        }
        List<RowEdit> rows = new ArrayList<>();
        for (RowEdit edit : plan.rows()) {
            boolean exists = edit.table() == RowEdit.Table.MODE
                    ? Files.isRegularFile(edit.database())
                    : hold.leases(edit.database());
            if (exists) {
                rows.add(edit.onto(present(edit)));
            } else {
                job.warn("Left out, since Codex no longer keeps memory there: " + edit.describe());
            }
        }
        return new Plan(plan.description(), files, rows, plan.basis());
    }

    private @Nullable Document present(FileEdit edit) throws IOException {
        return Folder.readFile(home.resolve(edit.path()));
    }

    private Map<String, Object> present(RowEdit edit) throws IOException {
        return edit.table().read(hold.database(edit.database()), edit.threadId());
    }

    private void requireSameFiles(Plan plan) throws IOException {
        for (Folder then : plan.basis()) {
            Folder now = Folder.read(home, then.layout());
            Optional<String> changed = now.difference(then);
            if (changed.isPresent()) {
                throw stale("This file", now.path().resolve(changed.get()));
            }
        }
        for (FileEdit edit : plan.files()) {
            Path folder = requireNonNull(home.resolve(edit.path()).getParent());
            if (Files.exists(folder) && !Files.isWritable(folder)) {
                throw Problem.refused("This folder cannot be written. Nothing was changed.")
                        .at(folder);
            }
        }
    }

    private void requireSameRows(Plan plan) throws IOException {
        for (RowEdit edit : plan.rows()) {
            if (!present(edit).equals(edit.before())) {
                throw stale("The thread " + edit.threadId(), edit.database());
            }
        }
    }

    private static Problem stale(String what, Path where) {
        return Problem.refused(what + " has changed since the preview. Nothing was changed.")
                .at(where)
                .next("Run the command again.");
    }

    @Override
    public void close() throws IOException {
        hold.close();
    }
}
