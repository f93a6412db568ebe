package dev.rollcall.memory.change;

import dev.rollcall.memory.layers.Tables;
import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One thread's row before and after a change, as its columns that are not NULL. An absent row has none. */
public record RowEdit(
        Path database, Table table, String threadId, Map<String, Object> before, Map<String, Object> after) {
    /** The only rows that rollcall writes, each with the column that changes when Codex rewrites the row. */
    public enum Table {
        OUTPUT("stage1_outputs", "*", "thread_id = ?", "source_updated_at"),
        JOB("jobs", "*", "kind = '" + Tables.THREAD_JOB + "' AND job_key = ?", "last_success_watermark"),
        MODE("threads", "memory_mode", "id = ?", "memory_mode");

        private final String sqlName;
        private final String columns;
        private final String condition;
        private final String version;

        Table(String sqlName, String columns, String condition, String version) {
            this.sqlName = sqlName;
            this.columns = columns;
            this.condition = condition;
            this.version = version;
        }

        public Map<String, Object> read(Sqlite database, String threadId) throws IOException {
            Map<String, Object> values = new TreeMap<>();
            for (Sqlite.Row row :
                    database.query("SELECT " + columns + " FROM " + sqlName + " WHERE " + condition, threadId)) {
                row.values()
                        .forEach((column, value) -> values.put(
                                column, value instanceof Integer small ? (Object) small.longValue() : value));
            }
            return values;
        }
    }

    boolean changes() {
        return !before.equals(after);
    }

    RowEdit reversed() {
        return new RowEdit(database, table, threadId, after, before);
    }

    /** The edit for the row as it is now. One that Codex has rewritten or deleted since is left as Codex has it. */
    RowEdit onto(Map<String, Object> current) {
        boolean untouched = current.isEmpty() == before.isEmpty()
                && Objects.equals(current.get(table.version), before.get(table.version));
        return new RowEdit(database, table, threadId, current, untouched ? after : current);
    }

    void write(Sqlite open) throws IOException {
        if (table == Table.MODE) {
            open.update("UPDATE threads SET memory_mode = ? WHERE id = ?", after.get(table.version), threadId);
            return;
        }
        if (after.isEmpty()) {
            open.update("DELETE FROM " + table.sqlName + " WHERE " + table.condition, threadId);
            return;
        }
        // Names come from the table itself, never from a stored change. An update keeps the row's place.
        List<String> columns = open.columns(table.sqlName);
        List<@Nullable Object> values = new ArrayList<>();
        columns.forEach(column -> values.add(after.get(column)));
        String names = "(" + String.join(", ", columns) + ")";
        String places = "(?" + ", ?".repeat(columns.size() - 1) + ")";
        if (before.isEmpty()) {
            open.update("INSERT INTO " + table.sqlName + " " + names + " VALUES " + places, values.toArray());
        } else {
            values.add(threadId);
            open.update(
                    "UPDATE " + table.sqlName + " SET " + names + " = " + places + " WHERE " + table.condition,
                    values.toArray());
        }
    }

    /** Such as {@code memories_1.sqlite: delete the stage1_outputs row of 01a2...}. */
    String describe() {
        String action = after.isEmpty()
                ? "delete the " + table.sqlName + " row"
                : "set " + table.version + " = " + after.get(table.version) + " in the " + table.sqlName + " row";
        return database.getFileName() + ": " + action + " of " + threadId;
    }
}
