package dev.rollcall.memory;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread that Codex remembers, across both stores.
 *
 * @param usage how many replies cited it, or null without a database row
 * @param tokens what it costs the model to read its summary
 * @param references the lines that refer to it, as {@code file:line}; an orphan has none
 */
public record MemoryThread(
        String id,
        String slug,
        String title,
        String project,
        @Nullable Integer usage,
        @Nullable Instant lastUsed,
        @Nullable Instant updatedAt,
        long ageDays,
        int tokens,
        List<String> references,
        Verdict verdict,
        List<String> reasons) {

    public static List<String> ids(List<MemoryThread> threads) {
        List<String> ids = new ArrayList<>();
        for (MemoryThread thread : threads) {
            ids.add(thread.id());
        }
        return ids;
    }

    /** What to call it in a list. */
    public String label() {
        return !title.isEmpty() ? title : !slug.isEmpty() ? slug : id;
    }

    /** Such as "7", or "?" without a database. */
    public String cited() {
        return usage == null ? "?" : usage.toString();
    }

    MemoryThread judged(Verdict newVerdict, List<String> why) {
        return new MemoryThread(
                id, slug, title, project, usage, lastUsed, updatedAt, ageDays, tokens, references, newVerdict, why);
    }
}
