package dev.rollcall.search;

import dev.rollcall.bus.Host;
import dev.rollcall.json.Json;
import dev.rollcall.store.Cache;
import dev.rollcall.store.Sqlite;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Digest} of each session, in SQLite. It never fails: damage is thrown away, and a database that cannot be
 * opened or written only leaves more to be read from the sessions. Safe for many threads and processes.
 */
public final class SearchCache implements AutoCloseable {
    private static final String FILE = "search.sqlite";

    /** Changes with the layout, and with what the reader makes of a session. */
    private static final int VERSION = 3;

    private interface Use {
        void of(Sqlite database) throws IOException;
    }

    private final Path file;
    private boolean writable;
    private boolean started;
    private boolean rebuilt;
    private @Nullable Sqlite database;

    SearchCache(Host host) {
        file = Cache.of(host).folder().resolve(FILE);
        writable = !host.readOnly();
    }

    /** Erases the text of these threads, which have been deleted. */
    public static void forget(Host host, Collection<String> threadIds) {
        try (SearchCache cache = new SearchCache(host)) {
            if (Files.exists(cache.file) && !cache.erase(threadIds)) {
                cache.discard();
            }
        }
    }

    /** The ids of the threads that it has. */
    List<String> threads() {
        List<String> ids = new ArrayList<>();
        use(database -> {
            Sqlite.Row all = database.query("SELECT json_group_array(thread) AS ids FROM digests")
                    .getFirst();
            for (Json id : Json.tryParse(all.text("ids", "")).elements()) {
                ids.add(id.text());
            }
        });
        return ids;
    }

    /** Those of the threads' digests that are there and whole. They may be out of date. */
    Map<String, Digest> load(List<String> threadIds) {
        List<Sqlite.Row> rows = new ArrayList<>();
        String sql = "SELECT digest FROM digests WHERE thread IN (?" + ",?".repeat(threadIds.size() - 1) + ")";
        use(database -> rows.addAll(database.query(sql, threadIds.toArray())));
        Map<String, Digest> digests = new HashMap<>();
        for (Sqlite.Row row : rows) {
            Digest digest = Digest.of(row.bytes("digest"));
            if (digest != null) {
                digests.put(digest.thread(), digest);
            }
        }
        return digests;
    }

    void save(List<Digest> digests) {
        if (!digests.isEmpty()) {
            write(database -> {
                for (Digest digest : digests) {
                    database.update("REPLACE INTO digests VALUES (?, ?)", digest.thread(), digest.toBytes());
                }
            });
        }
    }

    /** Says whether it was done. */
    boolean erase(Collection<String> threadIds) {
        return write(database -> {
            for (String id : threadIds) {
                database.update("DELETE FROM digests WHERE thread = ?", id);
            }
        });
    }

    private synchronized boolean write(Use change) {
        writable = writable && use(database -> database.transaction(() -> change.of(database)));
        return writable;
    }

    /** Says whether it was done. */
    private synchronized boolean use(Use use) {
        try {
            if (!started) {
                started = true;
                open();
            }
            if (database != null) {
                use.of(database);
            }
            return database != null;
        } catch (IOException failure) {
            close();
            if (!writable || rebuilt || Sqlite.isUnavailable(failure)) {
                return false;
            }
            discard();
            rebuilt = true;
            started = false;
            return use(use);
        }
    }

    private void open() throws IOException {
        Sqlite opened = Sqlite.cache(file, writable);
        database = opened;
        long version = opened.query("PRAGMA user_version").getFirst().number("user_version", 0);
        if (version == 0) {
            opened.update("PRAGMA page_size = 16384");
            opened.update("PRAGMA auto_vacuum = FULL");
            opened.transaction(() -> {
                opened.update("CREATE TABLE IF NOT EXISTS digests (thread TEXT PRIMARY KEY, digest BLOB)");
                opened.update("PRAGMA user_version = " + VERSION);
            });
        } else if (version != VERSION) {
            throw new IOException("It is of another version.");
        }
    }

    private void discard() {
        close();
        file.toFile().delete();
        new File(file + "-journal").delete();
    }

    @Override
    public synchronized void close() {
        try {
            if (database != null) {
                database.close();
            }
        } catch (IOException ignored) {
            // All that was written has been committed.
        }
        database = null;
    }
}
