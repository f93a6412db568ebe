package dev.rollcall.memory.layers;

import dev.rollcall.store.Sqlite;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The job row of Codex's consolidation.
 *
 * @param running whether Codex holds the lease now; the status stays {@code running} after a run has died
 */
public record Consolidation(
        String status,
        boolean running,
        boolean heldByRollcall,
        @Nullable Instant leaseUntil,
        @Nullable Instant finishedAt,
        @Nullable String lastError) {

    public static final String KIND = "memory_consolidate_global";
    public static final String KEY = "global";

    /** How the token of a lease starts when rollcall holds it. */
    public static final String OWN_TOKEN = "rollcall:";

    public static Consolidation of(Sqlite.Row row, Instant now) {
        String status = row.text("status", "");
        Instant leaseUntil = Tables.time(row, "lease_until");
        boolean ours =
                status.equals("running") && row.text("ownership_token", "").startsWith(OWN_TOKEN);
        boolean running = status.equals("running") && leaseUntil != null && leaseUntil.isAfter(now) && !ours;
        return new Consolidation(
                status, running, ours, leaseUntil, Tables.time(row, "finished_at"), row.text("last_error"));
    }
}
