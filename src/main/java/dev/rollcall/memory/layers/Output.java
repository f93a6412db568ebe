package dev.rollcall.memory.layers;

import dev.rollcall.store.Sqlite;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code stage1_outputs}: what Codex extracted from one thread.
 *
 * @param rawMemory like the summary, it may be left empty in a consolidated row
 * @param usage how many replies cited it
 * @param consolidated whether the last consolidation rendered this very version of it
 */
public record Output(
        String threadId,
        Instant updatedAt,
        String slug,
        String rawMemory,
        String summary,
        int usage,
        @Nullable Instant lastUsed,
        boolean consolidated) {

    /** Whether a row's columns still show this version and usage. */
    public boolean isRow(Map<String, Object> columns) {
        return Long.valueOf(updatedAt.getEpochSecond()).equals(columns.get("source_updated_at"))
                && Long.valueOf(usage).equals(columns.getOrDefault("usage_count", 0L));
    }

    static Output of(Sqlite.Row row) {
        long updatedAt = row.number("source_updated_at", 0);
        boolean selected = row.number("selected_for_phase2", 1) != 0;
        return new Output(
                row.text("thread_id", ""),
                Instant.ofEpochSecond(updatedAt),
                row.text("rollout_slug", ""),
                row.text("raw_memory", ""),
                row.text("rollout_summary", ""),
                (int) row.number("usage_count", 0),
                Tables.time(row, "last_usage"),
                selected && row.number("selected_for_phase2_source_updated_at", updatedAt) == updatedAt);
    }
}
