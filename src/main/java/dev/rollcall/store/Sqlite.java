package dev.rollcall.store;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Parallel;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;
import org.sqlite.jdbc4.JDBC4Connection;

/** One connection to a database that Codex may be using too. It never sets the journal mode. */
public final class Sqlite implements Closeable {
    private static final int BUSY_MILLIS = 10_000;

    /** SQLite's codes for busy, locked, I/O error, full and cannot open. */
    private static final List<Integer> UNAVAILABLE = List.of(5, 6, 10, 13, 14);

    /**
     * The connections of one process share a database's WAL index, mapped as the first of them asked. So a writer
     * waits until no reader has it mapped read-only.
     */
    private static final StampedLock READ_ONLY_INDEX = new StampedLock();

    private static final AtomicBoolean PRELOADED = new AtomicBoolean();

    private final Path file;
    private final Connection connection;
    private long readStamp;

    private Sqlite(Path file, String parameters, SQLiteConfig config) throws IOException {
        this.file = file;
        String name = "file:" + file.toUri().getRawPath() + parameters;
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        try {
            connection = new JDBC4Connection("jdbc:sqlite:" + name, name, config.toProperties());
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Loads the driver on another thread, for a caller that has other work to do before it opens a database. */
    public static void preload() {
        if (!PRELOADED.getAndSet(true)) {
            Parallel.preload(Sqlite::load);
        }
    }

    private static void load() {
        try (Sqlite database = new Sqlite(Path.of("/"), "?mode=memory", new SQLiteConfig())) {
            database.columns("sqlite_master");
        } catch (IOException | LinkageError unavailable) {
            // Whoever opens a database will hear of it.
        }
    }

    /**
     * Opens a database without changing or creating any file. A plain read-only connection would leave {@code -wal}
     * and {@code -shm} files behind. Close it soon, and before this thread opens a writer.
     */
    public static Sqlite readOnly(Path file) throws IOException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        if (Path.of(file + "-wal").toFile().length() == 0) {
            return new Sqlite(file, Files.exists(Path.of(file + "-journal")) ? "" : "?immutable=1", config);
        }
        if (!Files.exists(Path.of(file + "-shm"))) {
            // A copied home: nobody has it open, and exclusive mode builds the WAL index in memory.
            config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
            return new Sqlite(file, "?vfs=unix-none", config);
        }
        Sqlite database = new Sqlite(file, "?readonly_shm=1", config);
        database.readStamp = READ_ONLY_INDEX.readLock();
        return database;
    }

    /** Opens an existing database for writing. An empty file counts as an empty database. */
    public static Sqlite readWrite(Path file) throws IOException {
        Sqlite database = new Sqlite(file, "", new SQLiteConfig());
        long stamp = READ_ONLY_INDEX.writeLock();
        try {
            database.query("PRAGMA schema_version");
            return database;
        } catch (IOException e) {
            database.close();
            throw e;
        } finally {
            READ_ONLY_INDEX.unlockWrite(stamp);
        }
    }

    /**
     * Opens a database of rollcall's own, which can be made again. It never waits for the disk, and what is deleted
     * from it is overwritten. A writable one is created, for its owner alone, if it is not there.
     */
    public static Sqlite cache(Path file, boolean writable) throws IOException {
        if (writable && !Files.exists(file)) {
            PrivateFiles.createFolders(requireNonNull(file.getParent()));
            PrivateFiles.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)
                    .close();
        }
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(!writable);
        config.setSynchronous(SQLiteConfig.SynchronousMode.OFF);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        return new Sqlite(file, "", config);
    }

    /** Whether a failure comes from a lock, a permission or the disk, and not from what the database holds. */
    public static boolean isUnavailable(IOException failure) {
        return failure.getCause() instanceof SQLException cause
                ? UNAVAILABLE.contains(cause.getErrorCode())
                : failure instanceof FileSystemException;
    }

    /** The rows of a query, with {@code ?} bound to the arguments. */
    public List<Row> query(String sql, @Nullable Object... arguments) throws IOException {
        try (PreparedStatement statement = prepare(sql, arguments);
                ResultSet results = statement.executeQuery()) {
            ResultSetMetaData shape = results.getMetaData();
            int width = shape.getColumnCount();
            Map<String, Integer> columns = new HashMap<>();
            for (int i = 0; i < width; i++) {
                columns.put(shape.getColumnLabel(i + 1), i);
            }
            List<Row> rows = new ArrayList<>();
            while (results.next()) {
                @Nullable Object[] values = new Object[width];
                for (int i = 0; i < width; i++) {
                    values[i] = results.getObject(i + 1);
                }
                rows.add(new Row(columns, values));
            }
            return rows;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Runs a statement and returns how many rows it changed. */
    public int update(String sql, @Nullable Object... arguments) throws IOException {
        try (PreparedStatement statement = prepare(sql, arguments)) {
            return statement.executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Does all of the work or none of it. */
    public void transaction(Work work) throws IOException {
        update("BEGIN IMMEDIATE");
        try {
            work.run();
            update("COMMIT");
        } catch (IOException | RuntimeException e) {
            try {
                update("ROLLBACK");
            } catch (IOException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    /** The names of a table's columns; none if there is no such table. */
    public List<String> columns(String table) throws IOException {
        List<String> names = new ArrayList<>();
        for (Row row : query("SELECT name FROM pragma_table_info(?)", table)) {
            names.add(row.text("name", ""));
        }
        return names;
    }

    /** Writes a consistent copy, with the commits that are still in the WAL, to a new or empty file. */
    public void copyTo(Path target) throws IOException {
        update("VACUUM INTO ?", target.toAbsolutePath().toString());
    }

    @Override
    public void close() throws IOException {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        } finally {
            if (readStamp != 0) {
                READ_ONLY_INDEX.unlockRead(readStamp);
                readStamp = 0;
            }
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    private IOException failure(SQLException cause) {
        return new IOException(file + ": " + cause.getMessage(), cause);
    }

    /** The body of a transaction. */
    public interface Work {
        void run() throws IOException;
    }

    /** One result row. A column that is absent, NULL or of another type gives the fallback. */
    public static final class Row {
        private final Map<String, Integer> columns;
        private final @Nullable Object[] values;

        private Row(Map<String, Integer> columns, @Nullable Object[] values) {
            this.columns = columns;
            this.values = values;
        }

        public @Nullable String text(String column) {
            return value(column) instanceof String text ? text : null;
        }

        public String text(String column, String fallback) {
            return value(column) instanceof String text ? text : fallback;
        }

        public byte[] bytes(String column) {
            return value(column) instanceof byte[] bytes ? bytes : new byte[0];
        }

        public long number(String column, long fallback) {
            return value(column) instanceof Number number ? number.longValue() : fallback;
        }

        /** The columns that are not NULL, by name. */
        public Map<String, Object> values() {
            Map<String, Object> present = new LinkedHashMap<>();
            for (String column : columns.keySet()) {
                Object value = value(column);
                if (value != null) {
                    present.put(column, value);
                }
            }
            return present;
        }

        private @Nullable Object value(String column) {
            Integer index = columns.get(column);
            return index == null ? null : values[index];
        }
    }
}
