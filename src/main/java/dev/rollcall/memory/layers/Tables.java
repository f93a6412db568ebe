package dev.rollcall.memory.layers;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexConfig;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.store.Sqlite;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One store's tables, as far as they can be read.
 *
 * @param stateEra whether they are inside the state database, as in older releases
 * @param fault why they must not be written, such as an unknown schema
 * @param threadJobs the threads that have an extraction job, and whether that is a tombstone
 */
public record Tables(
        Path file,
        boolean stateEra,
        @Nullable String fault,
        Map<String, Output> outputs,
        Map<String, Boolean> threadJobs,
        @Nullable Consolidation consolidation) {

    public static final String THREAD_JOB = "memory_stage1";

    /** The last second of the year 9999. As a job's watermark it says that nothing newer will ever need extracting. */
    public static final long TOMBSTONE = 253_402_300_799L;

    /** Has SQLite load beside the work on the files, if this home looks as if it will be needed. */
    public static void preload(Path home) {
        if (newestGeneration(home, Layout.V1) > 0) {
            Sqlite.preload();
        }
    }

    /** The tables of each store that has any. They are found by file and table, not by Codex's version. */
    public static Map<Layout, Tables> readAll(CodexConfig config, Instant now) {
        return read(config, now, true);
    }

    /** The same with no outputs, which take far longer to read than the rest. */
    public static Map<Layout, Tables> readJobs(CodexConfig config, Instant now) {
        return read(config, now, false);
    }

    private static Map<Layout, Tables> read(CodexConfig config, Instant now, boolean withOutputs) {
        Map<Layout, Tables> all = new EnumMap<>(Layout.class);
        for (Layout layout : Layout.values()) {
            Tables tables = read(config, layout, now, withOutputs);
            if (tables != null) {
                all.put(layout, tables);
            }
        }
        return all;
    }

    private static @Nullable Tables read(CodexConfig config, Layout layout, Instant now, boolean withOutputs) {
        int generation = newestGeneration(config.sqliteHome(), layout);
        boolean stateEra = generation == 0;
        Path file = stateEra
                ? StateDatabase.file(config)
                : config.sqliteHome().resolve(layout.folder() + "_" + generation + ".sqlite");
        if ((stateEra && layout != Layout.V1) || file.toFile().length() == 0) {
            return null;
        }
        try (Sqlite database = Sqlite.readOnly(file)) {
            Schema schema = Schema.of(database);
            if (schema.outputs().isEmpty()
                    && (stateEra
                            || database.query("SELECT 1 FROM sqlite_master").isEmpty())) {
                return null;
            }
            String fault = generation > 1 ? "it is of a newer generation" : schema.mismatch();
            fault = fault != null || stateEra ? fault : Schema.newerMigration(database);
            Map<String, Output> outputs = new TreeMap<>();
            for (Sqlite.Row row : withOutputs ? schema.outputRows(database) : List.<Sqlite.Row>of()) {
                outputs.put(row.text("thread_id", ""), Output.of(row));
            }
            Map<String, Boolean> threadJobs = new TreeMap<>();
            Consolidation consolidation = null;
            for (Sqlite.Row row : schema.jobRows(database)) {
                if (row.text("kind", "").equals(THREAD_JOB)) {
                    threadJobs.put(row.text("job_key", ""), row.number("last_success_watermark", 0) == TOMBSTONE);
                } else if (row.text("kind", "").equals(Consolidation.KIND)) {
                    consolidation = Consolidation.of(row, now);
                }
            }
            return new Tables(
                    file,
                    stateEra,
                    fault == null ? null : "has an unknown schema: " + fault,
                    outputs,
                    threadJobs,
                    consolidation);
        } catch (IOException | DateTimeException failure) {
            String reason = String.valueOf(failure.getMessage()).replace(file + ": ", "");
            return new Tables(file, stateEra, "cannot be read: " + reason, Map.of(), Map.of(), null);
        }
    }

    /** The number in the name of the store's own database, or 0 if it has none. */
    private static int newestGeneration(Path folder, Layout layout) {
        int generation = 9;
        while (generation > 0
                && !folder.resolve(layout.folder() + "_" + generation + ".sqlite")
                        .toFile()
                        .isFile()) {
            generation--;
        }
        return generation;
    }

    static @Nullable Instant time(Sqlite.Row row, String column) {
        long seconds = row.number(column, 0);
        return seconds == 0 ? null : Instant.ofEpochSecond(seconds);
    }

    /** Throws unless these tables may be written now. */
    public void requireWritable() {
        if (fault != null) {
            throw Problem.refused("This database " + fault + ". Nothing was changed.")
                    .at(file);
        }
        if (consolidation != null && consolidation.running()) {
            throw busy(file, consolidation);
        }
    }

    public static Problem busy(Path file, Consolidation job) {
        return Problem.refused("Codex is consolidating its memory. Nothing was changed.")
                .at(file)
                .next("Try again when it has finished. If Codex has quit, its lease lapses at "
                        + Times.iso(requireNonNullElse(job.leaseUntil(), Instant.EPOCH)) + ".");
    }
}
