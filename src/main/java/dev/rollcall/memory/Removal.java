package dev.rollcall.memory;

import dev.rollcall.bus.Problem;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.memory.change.FileEdit;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.change.RowEdit;
import dev.rollcall.memory.change.RowEdit.Table;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.layers.Output;
import dev.rollcall.memory.layers.RolloutSummary;
import dev.rollcall.memory.layers.Store;
import dev.rollcall.memory.layers.Tables;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Excision;
import dev.rollcall.memory.prose.Line;
import dev.rollcall.memory.prose.Marks;
import dev.rollcall.memory.prose.Pointer;
import dev.rollcall.memory.prose.ThreadIds;
import dev.rollcall.store.Sqlite;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Works out the removal of threads from every layer of both stores. */
final class Removal {
    private static final long RETRIES = 3;

    private final Memory memory;
    private final Set<String> ids;
    private final boolean forGood;
    private final List<FileEdit> files = new ArrayList<>();
    private final List<RowEdit> rows = new ArrayList<>();

    private Removal(Memory memory, Collection<String> ids, boolean forGood) {
        this.memory = memory;
        this.ids = new TreeSet<>(ids);
        this.forGood = forGood;
    }

    /** The threads stay gone until there is new work in them. */
    static Plan trim(Memory memory, Collection<String> ids) throws IOException {
        return new Removal(memory, ids, false).plan("trim of ");
    }

    /** The threads never come back. */
    static Plan forget(Memory memory, Collection<String> ids) throws IOException {
        return new Removal(memory, ids, true).plan("permanent removal of ");
    }

    private Plan plan(String action) throws IOException {
        for (Store store : ids.isEmpty() ? List.<Store>of() : memory.stores()) {
            removeFiles(store);
            if (store.tables() != null && store.tables().fault() == null) {
                removeRows(store.tables());
            }
        }
        if (forGood) {
            disableThreads(StateDatabase.file(memory.config()));
        }
        return new Plan(action + Units.count(ids.size(), "memory thread"), files, rows, memory.folders());
    }

    /** The prose comes first, so that no pointer is ever left without its file. */
    private void removeFiles(Store store) {
        Folder folder = store.folder();
        if (folder.isEmpty()) {
            return;
        }
        folder.requireReadable();
        Excision.Result prose =
                Excision.of(folder.file(Folder.HANDBOOK), folder.file(Folder.SUMMARY), new Sources(store));
        edit(folder, Folder.SUMMARY, prose.summary());
        edit(folder, Folder.HANDBOOK, prose.handbook());
        files.add(new FileEdit(
                folder.layout(), Folder.RAW, store.raw().file(), store.raw().without(ids), true, ""));
        for (RolloutSummary summary : store.summaryFiles()) {
            if (ids.contains(summary.threadId())) {
                edit(folder, Folder.SUMMARIES + summary.name(), null);
            }
        }
        if (forGood
                && !Collections.disjoint(
                        ids, ThreadIds.in(folder.file(Folder.LEFTOVER_DIFF).text()))) {
            edit(folder, Folder.LEFTOVER_DIFF, null);
        }
    }

    private void edit(Folder folder, String name, @Nullable Document after) {
        if (folder.has(name)) {
            files.add(FileEdit.of(folder, name, after));
        }
    }

    private void removeRows(Tables tables) throws IOException {
        try (Sqlite database = Sqlite.readOnly(tables.file())) {
            for (String id : ids) {
                Map<String, Object> output = Table.OUTPUT.read(database, id);
                Output seen = tables.outputs().get(id);
                if (seen != null && !seen.isRow(output)) {
                    throw Problem.refused("Codex has just used or rewritten the thread " + id + ".")
                            .next("Run the command again.");
                }
                Map<String, Object> job = Table.JOB.read(database, id);
                rows.add(new RowEdit(tables.file(), Table.OUTPUT, id, output, Map.of()));
                rows.add(new RowEdit(
                        tables.file(),
                        Table.JOB,
                        id,
                        job,
                        done(id, job, forGood ? Tables.TOMBSTONE : extractedUpTo(id))));
            }
        }
    }

    private long extractedUpTo(String id) {
        long newest = 0;
        for (Store store : memory.stores()) {
            Output output = store.outputs().get(id);
            newest = Math.max(newest, output == null ? 0 : output.updatedAt().getEpochSecond());
        }
        return newest;
    }

    /** Codex skips a thread whose job has this watermark. Without one, the other store would extract it afresh. */
    private static Map<String, Object> done(String id, Map<String, Object> job, long watermark) {
        if (watermark == 0 || (job.get("last_success_watermark") instanceof Long present && present >= watermark)) {
            return job;
        }
        Map<String, Object> done =
                new TreeMap<>(Map.of("kind", Tables.THREAD_JOB, "job_key", id, "retry_remaining", RETRIES));
        done.putAll(job);
        done.putAll(Map.of("status", "done", "last_success_watermark", watermark));
        // Without its token, an extraction that is under way cannot store its result.
        done.keySet().removeAll(Set.of("ownership_token", "lease_until"));
        return done;
    }

    /** A tombstone outlives a rebuild of the state database, and this outlives a reset of memory. */
    private void disableThreads(Path file) throws IOException {
        if (file.toFile().length() == 0) {
            return;
        }
        try (Sqlite database = Sqlite.readOnly(file)) {
            if (!database.columns("threads").containsAll(List.of("id", "memory_mode"))) {
                throw Problem.refused(
                                "This database has an unknown schema: threads has no memory_mode. Nothing was changed.")
                        .at(file);
            }
            for (String id : ids) {
                Map<String, Object> mode = Table.MODE.read(database, id);
                rows.add(new RowEdit(
                        file, Table.MODE, id, mode, mode.isEmpty() ? mode : Map.of("memory_mode", "disabled")));
            }
        }
    }

    private final class Sources implements Excision.Sources {
        private final Store store;
        private final Set<String> projects = new HashSet<>();

        Sources(Store store) {
            this.store = store;
            for (String id : ids) {
                projects.add(projectOf(id));
            }
        }

        @Override
        public boolean goes(String threadId) {
            return ids.contains(threadId);
        }

        @Override
        public String threadOf(Pointer pointer) {
            return store.references().threadOf(pointer);
        }

        @Override
        public boolean namesGoing(Line line) {
            return !line.text().contains(Marks.NOTE)
                    && !Collections.disjoint(store.references().threadsIn(line), ids);
        }

        /** A trim takes prose only with a thread that is referenced: an orphan's removal leaves the prose alone. */
        @Override
        public List<Supplier<Document>> goingTexts() {
            return texts(id ->
                    ids.contains(id) && (forGood || !store.references().to(id).isEmpty()));
        }

        @Override
        public List<Supplier<Document>> nearTexts() {
            return texts(id -> !ids.contains(id) && projects.contains(projectOf(id)));
        }

        @Override
        public List<Supplier<Document>> farTexts() {
            List<Supplier<Document>> texts = texts(id -> !ids.contains(id) && !projects.contains(projectOf(id)));
            texts.addAll(store.folder().filesUnder(Folder.NOTES));
            return texts;
        }

        private String projectOf(String threadId) {
            RolloutSummary summary = store.summaries().get(threadId);
            return summary == null ? "" : summary.field("cwd");
        }

        private List<Supplier<Document>> texts(Predicate<String> wanted) {
            List<Supplier<Document>> texts = new ArrayList<>();
            for (String id : store.threadIds()) {
                if (wanted.test(id)) {
                    texts.addAll(store.texts(id));
                }
            }
            return texts;
        }
    }
}
