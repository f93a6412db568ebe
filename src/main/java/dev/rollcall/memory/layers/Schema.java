package dev.rollcall.memory.layers;

import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns that a store's two tables have, against those that rollcall knows. A missing table has none. */
record Schema(List<String> outputs, List<String> jobs) {
    private static final int LAST_KNOWN_MIGRATION = 2;
    private static final List<String> TEXTS = List.of("raw_memory", "rollout_summary");
    private static final List<String> OUTPUTS =
            words("thread_id source_updated_at raw_memory rollout_summary rollout_slug"
                    + " generated_at usage_count last_usage selected_for_phase2 selected_for_phase2_source_updated_at");
    private static final List<String> JOBS =
            words("kind job_key status worker_id ownership_token started_at finished_at"
                    + " lease_until retry_at retry_remaining last_error input_watermark last_success_watermark");
    private static final List<String> JOBS_READ =
            words("kind job_key status ownership_token finished_at lease_until last_error last_success_watermark");

    static Schema of(Sqlite database) throws IOException {
        return new Schema(database.columns("stage1_outputs"), database.columns("jobs"));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    /** How the columns differ from those known, if they do. */
    @Nullable
    String mismatch() {
        String mismatch = mismatch("stage1_outputs", outputs, OUTPUTS);
        return mismatch != null ? mismatch : mismatch("jobs", jobs, JOBS);
    }

    private static @Nullable String mismatch(String table, List<String> present, List<String> known) {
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

    static @Nullable String newerMigration(Sqlite database) throws IOException {
        long version = database.columns("_sqlx_migrations").contains("version")
                ? database.query("SELECT max(version) AS version FROM _sqlx_migrations")
                        .getFirst()
                        .number("version", 0)
                : 0;
        return version > LAST_KNOWN_MIGRATION ? "it is at migration " + version : null;
    }

    List<Sqlite.Row> jobRows(Sqlite database) throws IOException {
        return jobs.isEmpty() ? List.of() : database.query("SELECT " + only(jobs, JOBS_READ) + " FROM jobs");
    }

    /** A consolidated row comes without its text, which is in the rendered files too and would take a while to fetch. */
    List<Sqlite.Row> outputRows(Sqlite database) throws IOException {
        if (!outputs.contains("thread_id")) {
            return List.of();
        }
        boolean known = outputs.containsAll(
                List.of("selected_for_phase2", "selected_for_phase2_source_updated_at", "source_updated_at"));
        String consolidated =
                known ? "selected_for_phase2 AND selected_for_phase2_source_updated_at IS source_updated_at" : "0";
        List<String> brief = new ArrayList<>(OUTPUTS);
        brief.removeAll(TEXTS);
        List<Sqlite.Row> rows = database.query("SELECT * FROM stage1_outputs WHERE NOT (" + consolidated + ")");
        rows.addAll(database.query("SELECT " + only(outputs, brief) + " FROM stage1_outputs WHERE " + consolidated));
        return rows;
    }

    /** Those of the wanted columns that a table has, as a list for a query. */
    private static String only(List<String> present, List<String> wanted) {
        List<String> columns = new ArrayList<>(wanted);
        columns.retainAll(present);
        return columns.isEmpty() ? "*" : String.join(", ", columns);
    }
}
