package dev.rollcall.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.store.Cache;
import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchCacheTest {
    private Account user;
    private Path session;
    private Path database;

    @BeforeEach
    void searchOnce(@TempDir Path home) throws IOException {
        user = new Account(home);
        session = new Rollout(1, true)
                .prompt("the walrus")
                .run("ls", "a narwhal", 0)
                .answer("Yes")
                .writeTo(user.codex);
        new Rollout(2, false).turns(3, 2).writeTo(user.codex);
        database = Cache.of(user.host()).folder().resolve("search.sqlite");
        assertEquals(1, count("walrus"));
    }

    private int count(String... words) {
        Sandbox.Result result = user.run(Sandbox.prepend("--json", Sandbox.prepend("search", words)));
        assertEquals("", result.err());
        return result.json().size();
    }

    private boolean cacheHolds(String text) throws IOException {
        try (Stream<Path> files = Files.walk(user.host().cacheDir())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file, ISO_8859_1).contains(text)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Test
    void keepsConversationPrivatelyAndNoOutputAndIsLeftAloneWhenCurrent() throws IOException {
        assertTrue(cacheHolds("walrus"));
        assertFalse(cacheHolds("narwhal"));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(database)));
        byte[] before = Files.readAllBytes(database);
        assertEquals(1, count("narwhal"));
        assertArrayEquals(before, Files.readAllBytes(database));
    }

    @Test
    void noticesARewriteOfTheSameSizeAndTime() throws IOException {
        FileTime time = Files.getLastModifiedTime(session);
        Files.writeString(session, Files.readString(session).replace("walrus", "beluga"));
        Files.setLastModifiedTime(session, time);
        assertEquals(0, count("walrus"));
        assertEquals(1, count("beluga"));
        assertFalse(cacheHolds("walrus"));
    }

    @Test
    void followsALargeSessionAsItGrowsAndIsRolledBack() throws IOException {
        Rollout large = new Rollout(3, false)
                .prompt("orca one")
                .run("cat", "x".repeat(17 << 20), 0)
                .answer("Yes");
        large.prompt("orca two").answer("Yes").prompt("orca three").writeTo(user.codex);
        assertEquals(3, count("orca"));
        large.run("ls", "orca four", 0)
                .answer("Yes")
                .prompt("orca five")
                .answer("Yes")
                .writeTo(user.codex);
        assertEquals(5, count("orca"));
        large.event("thread_rolled_back", "num_turns", 3).turns(4, 0).writeTo(user.codex);
        assertEquals(1, count("orca"));
    }

    @Test
    void textOfASessionThatWasRemovedLeavesEveryCache() throws IOException {
        for (int number = 3; number < 70; number++) {
            new Rollout(number, false).turn(0).writeTo(user.codex);
        }
        user.run("list").ok();
        Files.delete(session);
        assertEquals(0, count("walrus"));
        assertFalse(cacheHolds("walrus"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"garbage", "cut", "text", "version", "table", "empty"})
    void isRebuiltWithoutAWord(String damage) throws IOException {
        String whole = Files.readString(database, ISO_8859_1);
        switch (damage) {
            case "garbage" -> Files.writeString(database, "not a database".repeat(999));
            case "cut" -> Files.writeString(database, whole.substring(0, whole.length() / 2), ISO_8859_1);
            case "text" -> Files.writeString(database, whole.replace("walrus", "wa1rus"), ISO_8859_1);
            case "empty" -> Files.writeString(database, "");
            default -> {
                try (Sqlite sqlite = Sqlite.readWrite(database)) {
                    sqlite.update(damage.equals("table") ? "DROP TABLE digests" : "PRAGMA user_version = 99");
                }
            }
        }
        assertEquals(1, count("walrus"));
        assertEquals(1, count("narwhal"));
        assertTrue(cacheHolds("walrus"));
    }

    @Test
    void worksWithoutACacheThatItCanWrite() throws IOException {
        Files.delete(database);
        assertEquals(1, count("walrus", "--read-only"));
        assertFalse(Files.exists(database));
        user.variables.put("XDG_CACHE_HOME", session + "/not a folder");
        assertEquals(1, count("narwhal"));
    }

    @Test
    void searchesThatBuildItTogetherAllGetEveryHit() throws IOException {
        for (int number = 3; number < 50; number++) {
            new Rollout(number, true).prompt("walrus").answer("Yes").writeTo(user.codex);
        }
        Files.delete(database);
        Stream.generate(() -> CompletableFuture.supplyAsync(() -> count("walrus"), task -> new Thread(task).start()))
                .limit(4)
                .toList()
                .forEach(search -> assertEquals(48, search.join()));
        try (Sqlite sqlite = Sqlite.readWrite(database)) {
            assertEquals(49, sqlite.query("SELECT thread FROM digests").size());
        }
    }
}
