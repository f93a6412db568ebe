package dev.rollcall.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqliteTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"db,db-wal,db-shm", "db,db-wal"})
    void readsCommitsInTheWalAndChangesNoFile(String files) throws IOException {
        Path copy = Files.createDirectory(folder.resolve("a copy?#%20"));
        try (Sqlite writer = walDatabase()) {
            writer.update("INSERT INTO t VALUES ('two')");
            for (String name : files.split(",", -1)) {
                Files.copy(folder.resolve(name), copy.resolve(name));
            }
        }
        assertReadsQuietly(copy, 2);
    }

    @Test
    void readsAClosedDatabaseAndCreatesNoFile() throws IOException {
        walDatabase().close();
        assertReadsQuietly(folder, 1);
    }

    @Test
    void aFailedTransactionLeavesNothing() throws IOException {
        try (Sqlite database = walDatabase()) {
            assertThrows(
                    IOException.class,
                    () -> database.transaction(() -> {
                        database.update("DELETE FROM t");
                        database.update("DELETE FROM missing");
                    }));
            assertEquals("one", database.query("SELECT * FROM t").get(0).text("x"));
        }
    }

    @Test
    void neverCreatesADatabase() {
        Path file = folder.resolve("none");
        String message =
                assertThrows(IOException.class, () -> Sqlite.readWrite(file)).toString();
        assertTrue(message.contains(file.toString()), message);
        assertFalse(Files.exists(file));
    }

    private Sqlite walDatabase() throws IOException {
        Sqlite database = Sqlite.readWrite(Files.createFile(folder.resolve("db")));
        database.query("PRAGMA journal_mode = WAL");
        database.update("CREATE TABLE t (x)");
        database.update("INSERT INTO t VALUES (?)", "one");
        return database;
    }

    private static void assertReadsQuietly(Path home, int rows) throws IOException {
        Map<Path, Integer> before = contents(home);
        try (Sqlite reader = Sqlite.readOnly(home.resolve("db"))) {
            assertEquals(rows, reader.query("SELECT * FROM t").size());
        }
        assertEquals(before, contents(home));
    }

    private static Map<Path, Integer> contents(Path home) throws IOException {
        Map<Path, Integer> hashes = new TreeMap<>();
        try (Stream<Path> files = Files.list(home)) {
            for (Path file : files.toList()) {
                hashes.put(file, Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return hashes;
    }
}
