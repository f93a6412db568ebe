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
import java.util.ArrayList;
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

    private static final int LAST_KNOWN_MIGRATION = 2;
    private static final String OUTPUT_COLUMNS = "thread_id source_updated_at raw_memory rollout_summary rollout_slug"
            + " generated_at usage_count last_usage selected_for_phase2 selected_for_phase2_source_updated_at";
    private static final String JOB_COLUMNS = "kind job_key status worker_id ownership_token started_at finished_at"
            + " lease_until retry_at retry_remaining last_error input_watermark last_success_watermark";

    private static final String READ_JOB_COLUMNS =
            "kind job_key status ownership_token finished_at lease_until last_error last_success_watermark";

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
            List<String> outputColumns = database.columns("stage1_outputs");
            if (outputColumns.isEmpty()
                    && (stateEra
                            || database.query("SELECT 1 FROM sqlite_master").isEmpty())) {
                return null;
            }
            List<String> jobColumns = database.columns("jobs");
            String fault = generation > 1 ? "it is of a newer generation" : null;
            fault = fault != null ? fault : mismatch("stage1_outputs", outputColumns, OUTPUT_COLUMNS);
            fault = fault != null ? fault : mismatch("jobs", jobColumns, JOB_COLUMNS);
            fault = fault != null || stateEra ? fault : newerMigration(database);
            Map<String, Boolean> threadJobs = new TreeMap<>();
            Consolidation consolidation = null;
            for (Sqlite.Row row : jobColumns.isEmpty()
                    ? List.<Sqlite.Row>of()
                    : database.query("SELECT " + only(jobColumns, READ_JOB_COLUMNS) + " FROM jobs")) {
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
                    withOutputs ? outputs(database, outputColumns) : Map.of(),
                    threadJobs,
                    consolidation);
        } catch (IOException | DateTimeException failure) {
            String reason = String.valueOf(failure.getMessage()).replace(file + ": ", "");
            return new Tables(file, stateEra, "cannot be read: " + reason, Map.of(), Map.of(), null);
        }
    }

    /** The text of a consolidated row is in the rendered files too, and fetching it twice would take a while. */
    private static Map<String, Output> outputs(Sqlite database, List<String> columns) throws IOException {
        Map<String, Output> outputs = new TreeMap<>();
        if (columns.contains("thread_id")) {
            boolean known = columns.containsAll(
                    List.of("selected_for_phase2", "selected_for_phase2_source_updated_at", "source_updated_at"));
            String consolidated =
                    known ? "selected_for_phase2 AND selected_for_phase2_source_updated_at IS source_updated_at" : "0";
            List<Sqlite.Row> rows = database.query("SELECT * FROM stage1_outputs WHERE NOT (" + consolidated + ")");
            rows.addAll(
                    database.query("SELECT " + only(columns, OUTPUT_COLUMNS.replace("raw_memory rollout_summary ", ""))
                            + " FROM stage1_outputs WHERE " + consolidated));
            for (Sqlite.Row row : rows) {
                outputs.put(row.text("thread_id", ""), Output.of(row));
            }
        }
        return outputs;
    }

    /** Those of the wanted columns that a table has, as a list for a query. */
    private static String only(List<String> present, String wanted) {
        List<String> columns = new ArrayList<>(List.of(wanted.split(" ", -1)));
        columns.retainAll(present);
        return columns.isEmpty() ? "*" : String.join(", ", columns);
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

    private static @Nullable String mismatch(String table, List<String> present, String expected) {
        List<String> known = List.of(expected.split(" ", -1));
        for (String column : present) {
            if (!known.contains(column)) {
                return table + " has a new column, " + column;
            }
        }
        for (String column : known) {
            if (!present.contains(column)) {
                return present.isEmpty() ? "there is no table " + table : table + " has no column " + column;
            }
        }
        return null;
    }

    private static @Nullable String newerMigration(Sqlite database) throws IOException {
        long version = database.columns("_sqlx_migrations").contains("version")
                ? database.query("SELECT max(version) AS version FROM _sqlx_migrations")
                        .get(0)
                        .number("version", 0)
                : 0;
        return version > LAST_KNOWN_MIGRATION ? "it is at migration " + version : null;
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
