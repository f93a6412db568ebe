package dev.rollcall.memory;

import static dev.rollcall.memory.Bakery.files;
import static dev.rollcall.memory.Bakery.select;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.memory.MadeMemory.Era;
import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every release must open these. The sample is what the first one left in {@code /tmp/kit/.codex} and its journal after
 * {@code memory forget} and then {@code memory add-global}. Never write it again.
 */
class StoredFormatTest {
    private static final Path SAMPLE = Path.of("src/test/resources/memory-1");
    private static final String FORGET = "backups/rollcall-memory-20270105T173734.378Z";
    private static final String ADD = "backups/rollcall-memory-20270105T173735.124Z";

    private Bakery bakery;

    @BeforeEach
    void copySample(@TempDir Path user) throws IOException {
        bakery = new Bakery(user, user.resolve(".codex"), Era.V1);
        copy(SAMPLE.resolve("home"), bakery.home);
        copy(
                SAMPLE.resolve("journal").resolve(PrivateFiles.key(Path.of("/tmp/kit/.codex"))),
                user.resolve(".local/state/rollcall/journal").resolve(PrivateFiles.key(bakery.home.toRealPath())));
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    /** The files, without their modes, and the rows of a home or of a backup. */
    private static Map<String, String> memoryIn(Path root) throws IOException {
        Map<String, String> memory = files(root.resolve("memories"));
        memory.replaceAll((name, file) -> file.substring("rw-------".length()));
        for (String query : List.of(
                "SELECT json_array(thread_id, source_updated_at, raw_memory, rollout_summary, usage_count) FROM stage1_outputs",
                "SELECT json_array(job_key, ownership_token, last_success_watermark) FROM jobs WHERE job_key != 'global'")) {
            memory.put(query, select(root.resolve("memories_1.sqlite"), query + " ORDER BY 1"));
        }
        return memory;
    }

    @Test
    void undoesBothChanges() throws IOException {
        bakery.undo();
        assertEquals(memoryIn(SAMPLE.resolve("home").resolve(ADD)), memoryIn(bakery.home));
        assertTrue(Forgotten.includes(bakery.host(), "01a30004-0000-7000-8000-000000000004"));

        bakery.undo();
        assertEquals(memoryIn(SAMPLE.resolve("home").resolve(FORGET)), memoryIn(bakery.home));
        assertFalse(Forgotten.includes(bakery.host(), "01a30004-0000-7000-8000-000000000004"));
    }

    @Test
    void finishesAChangeThatWasInterrupted() throws IOException {
        Files.createFile(bakery.home.resolve(ADD).resolve("pending"));
        bakery.replace("memory_summary.md", "- Sweep the floor. [ad-hoc note]\n", "");
        bakery.memory("forget", "--project", "/nowhere");
        assertEquals(memoryIn(SAMPLE.resolve("home")), memoryIn(bakery.home));
    }
}
