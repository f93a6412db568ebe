package dev.rollcall.memory.change;

import dev.rollcall.json.Json;
import dev.rollcall.memory.layers.Consolidation;
import dev.rollcall.memory.layers.Tables;
import dev.rollcall.store.Sqlite;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;

/**
 * Holds off consolidation the way that Codex's own runs hold off each other: by the lease in its job row. Unlike the
 * lock file, every release honours it, and it lapses if the holder dies.
 *
 * <p>The row is put back as it was. That state travels in the token, so it outlives a kill: the next run, which has the
 * lock on memory and so knows that the holder is dead, takes the lease over and releases it.
 */
final class Lease implements Closeable {
    private static final long SECONDS = 300;
    private static final String ROW =
            " WHERE kind = '" + Consolidation.KIND + "' AND job_key = '" + Consolidation.KEY + "'";

    private final Sqlite database;
    private String token = "";

    private Lease(Sqlite database) {
        this.database = database;
    }

    static Lease take(Path file, Sqlite database, Instant now) throws IOException {
        Lease lease = new Lease(database);
        database.transaction(() -> {
            Json former = Json.OBJECT;
            for (Sqlite.Row row : database.query("SELECT * FROM jobs" + ROW)) {
                Consolidation job = Consolidation.of(row, now);
                if (job.running()) {
                    throw Tables.busy(file, job);
                }
                former = formerState(row);
            }
            lease.token = Consolidation.OWN_TOKEN + former;
            database.update(
                    "INSERT INTO jobs (kind, job_key, status, ownership_token, lease_until, retry_remaining)"
                            + " VALUES (?, ?, 'running', ?, ?, 3) ON CONFLICT (kind, job_key) DO UPDATE SET status = 'running',"
                            + " ownership_token = excluded.ownership_token, lease_until = excluded.lease_until",
                    Consolidation.KIND,
                    Consolidation.KEY,
                    lease.token,
                    now.getEpochSecond() + SECONDS);
        });
        return lease;
    }

    private static Json formerState(Sqlite.Row row) {
        String token = row.text("ownership_token");
        if (token != null && token.startsWith(Consolidation.OWN_TOKEN)) {
            return stateIn(token);
        }
        if (row.text("status", "").equals("running")) {
            // A run whose lease has lapsed must not get its token back: it could wake up and finish.
            return Json.OBJECT.with("status", "pending");
        }
        return Json.OBJECT
                .with("status", row.text("status", "pending"))
                .with("token", token == null ? Json.NULL : Json.of(token))
                .with("watermark", row.number("input_watermark", 0));
    }

    private static Json stateIn(String token) {
        return Json.tryParse(token.substring(Consolidation.OWN_TOKEN.length()));
    }

    /** Work that Codex queued meanwhile, which it marks by the watermark, leaves the job pending. */
    @Override
    public void close() throws IOException {
        Json former = stateIn(token);
        if (!former.get("status").exists()) {
            database.update("DELETE FROM jobs" + ROW + " AND ownership_token = ? AND input_watermark IS NULL", token);
        }
        database.update(
                "UPDATE jobs SET status = CASE WHEN coalesce(input_watermark, 0) = ? THEN ? ELSE 'pending' END,"
                        + " ownership_token = ?, lease_until = NULL" + ROW + " AND ownership_token = ?",
                former.get("watermark").number(-1),
                former.get("status").text(),
                former.get("token").textOrNull(),
                token);
    }
}
