package dev.rollcall.codex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodexConfigTest {
    @TempDir
    Path home;

    @Test
    void aMissingFileGivesTheDefaults() {
        CodexConfig config = CodexConfig.read(home, Map.of());
        assertEquals("openai", config.modelProvider());
        assertEquals(home, config.sqliteHome());
        assertEquals(new CodexConfig.Memories(false, false, "v1"), config.memories());
        assertEquals(Map.of(), StateDatabase.threads(config));
    }

    @Test
    void theProfileWinsAlsoWithABomAndCrlf() throws IOException {
        CodexConfig config = read("\uFEFF" + """
                profile = "at.work"
                model_provider = "home"
                model_context_window = 128_000
                sqlite_home = "~/db"
                features.memories = true
                memories = { version = "v2", use_memories = false }
                [profiles."at.work"]
                model_provider = "azure"
                [model_providers.azure]
                name = "Azure"
                """.replace("\n", "\r\n"));
        assertNull(config.fault());
        assertEquals("azure", config.modelProvider());
        assertTrue(config.providers().contains("azure"));
        assertEquals(128_000, config.modelContextWindow());
        assertEquals(Path.of("/users/me/db"), config.sqliteHome());
        assertEquals(new CodexConfig.Memories(true, false, "v2"), config.memories());
    }

    @Test
    void aBrokenFileIsNamed() throws IOException {
        CodexConfig config = read("model_provider = ");
        assertTrue(String.valueOf(config.fault()).contains("config.toml cannot be read"));
        assertEquals(Path.of("/from/variable"), config.sqliteHome());
    }

    @Test
    void threadsAreReadFromWhateverColumnsThereAre() throws IOException {
        CodexConfig config = CodexConfig.read(home, Map.of());
        try (Sqlite database = Sqlite.readWrite(Files.createFile(StateDatabase.file(config)))) {
            database.update("CREATE TABLE threads (id, updated_at, memory_mode, novel)");
            database.update("INSERT INTO threads VALUES ('a', 7, 'disabled', 1)");
        }
        StateDatabase.ThreadRow row =
                StateDatabase.threads(config).values().iterator().next();
        assertEquals(7000, row.updatedAtMillis());
        assertFalse(row.remembered());
        assertNull(row.name());

        Files.writeString(StateDatabase.file(config), "not a database");
        assertEquals(Map.of(), StateDatabase.threads(config));
    }

    private CodexConfig read(String toml) throws IOException {
        Files.writeString(home.resolve("config.toml"), toml);
        return CodexConfig.read(home, Map.of("HOME", "/users/me", "CODEX_SQLITE_HOME", "/from/variable"));
    }
}
