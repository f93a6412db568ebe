package dev.rollcall.codex;

import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Codex's index of threads. It is only a hint: it may be missing, stale or from a release with other columns. */
public final class StateDatabase {
    private static final String FILE = "state_5.sqlite";
    private static final List<String> COLUMNS = List.of(
            "id",
            "rollout_path",
            "cwd",
            "source",
            "model_provider",
            "name",
            "history_mode",
            "memory_mode",
            "archived",
            "updated_at",
            "updated_at_ms",
            "recency_at_ms");

    private StateDatabase() {}

    /**
     * A row of {@code threads}. A column that this release lacks is null, false or 0.
     *
     * @param hasPreview false if the picker hides the thread for want of a first prompt
     * @param remembered false if {@code memory_mode} keeps the thread out of memory
     */
    public record ThreadRow(
            String id,
            @Nullable String rolloutPath,
            @Nullable String cwd,
            @Nullable String source,
            @Nullable String modelProvider,
            @Nullable String name,
            @Nullable String historyMode,
            boolean hasPreview,
            boolean remembered,
            boolean archived,
            long updatedAtMillis,
            long recencyAtMillis) {}

    /** Where the database is, or would be. */
    public static Path file(CodexConfig config) {
        return config.sqliteHome().resolve(FILE);
    }

    /** Has SQLite load beside the caller's other work, if this home looks as if it has the database. */
    public static void preload(Path home) {
        if (home.resolve(FILE).toFile().isFile()) {
            Sqlite.preload();
        }
    }

    /** Every thread by id; none if there is no usable database. Nothing is written. */
    public static Map<String, ThreadRow> threads(CodexConfig config) {
        return select(config, "");
    }

    /** The row of one thread, if there is a usable database that has it. */
    public static @Nullable ThreadRow thread(CodexConfig config, String id) {
        return select(config, " WHERE id = ?", id).get(id);
    }

    private static Map<String, ThreadRow> select(CodexConfig config, String condition, Object... arguments) {
        Path file = file(config);
        if (!Files.isRegularFile(file)) {
            return Map.of();
        }
        try (Sqlite database = Sqlite.readOnly(file)) {
            List<String> present = database.columns("threads");
            List<String> selected = new ArrayList<>(COLUMNS);
            selected.retainAll(present);
            if (present.contains("preview")) {
                selected.add("preview != '' AS has_preview");
            }
            Map<String, ThreadRow> threads = new LinkedHashMap<>();
            String sql = "SELECT " + String.join(", ", selected) + " FROM threads" + condition;
            for (Sqlite.Row row : database.query(sql, arguments)) {
                ThreadRow thread = typed(row);
                threads.put(thread.id(), thread);
            }
            return Collections.unmodifiableMap(threads);
        } catch (IOException unusable) {
            return Map.of();
        }
    }

    private static ThreadRow typed(Sqlite.Row row) {
        return new ThreadRow(
                row.text("id", ""),
                row.text("rollout_path"),
                row.text("cwd"),
                row.text("source"),
                row.text("model_provider"),
                row.text("name"),
                row.text("history_mode"),
                row.number("has_preview", 1) != 0,
                row.text("memory_mode", "enabled").equals("enabled"),
                row.number("archived", 0) != 0,
                row.number("updated_at_ms", row.number("updated_at", 0) * 1000),
                row.number("recency_at_ms", 0));
    }
}
