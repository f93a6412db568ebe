package dev.rollcall.memory;

import static dev.rollcall.memory.Bakery.FONT;
import static dev.rollcall.memory.Bakery.FRESH;
import static dev.rollcall.memory.Bakery.HELLO;
import static dev.rollcall.memory.Bakery.MAP;
import static dev.rollcall.memory.Bakery.MIXER;
import static dev.rollcall.memory.Bakery.OVEN;
import static dev.rollcall.memory.Bakery.PORT;
import static dev.rollcall.memory.Bakery.TILL;
import static dev.rollcall.memory.Bakery.YOUNG;
import static dev.rollcall.memory.Bakery.each;
import static dev.rollcall.memory.Bakery.files;
import static dev.rollcall.memory.Bakery.select;
import static dev.rollcall.memory.Bakery.texts;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.json.Json;
import dev.rollcall.memory.MadeMemory.Era;
import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AuditTest {
    @TempDir
    Path user;

    @ParameterizedTest
    @EnumSource
    void judgesEachThreadAndWritesNothing(Era era) throws IOException {
        Bakery bakery = new Bakery(user, era);
        Map<String, String> before = files(user);
        Json audit = bakery.memory("audit");
        assertEquals(before, files(user));
        assertEquals(
                List.of("review", "review", "keep", "review", "safe", "safe", "review", "keep", "keep", "pending"),
                each(audit.get("threads"), "verdict"));
        assertEquals(
                List.of("never cited in 40 days", "superseded by \"Flash mixer firmware 1.3\"", "project folder gone"),
                texts(audit.get("threads").elements().get(1).get("reasons")));
        assertEquals(List.of(HELLO.id(), PORT.id(), FONT.id(), MAP.id(), YOUNG.id()), each(audit.get("orphans"), "id"));
        assertEquals(MIXER.id(), audit.get("leastUsed").first().get("id").text());
        Json store = audit.get("stores").first();
        assertTrue(store.get("layers").get("agree").isTrue());
        assertEquals(List.of(FRESH.id()), texts(store.get("layers").get("pending")));
        assertEquals("clean", store.get("baseline").get("state").text());
        assertEquals(
                bakery.read("memory_summary.md").strip(),
                audit.get("injection").get("text").text());
    }

    @Test
    void findsBrokenReferences() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        bakery.replace("MEMORY.md", "thread_id=" + OVEN.id(), "thread_id=" + HELLO.id());
        bakery.replace("MEMORY.md", "five cents.", "five cents, see extensions/ad_hoc/notes/gone.md");
        Files.delete(bakery.folder.resolve("rollout_summaries/" + TILL.file()));
        Json audit = bakery.memory("audit");
        Json store = audit.get("stores").first();
        assertEquals(List.of(OVEN.id()), each(store.get("wrongIds"), "actual"));
        assertEquals(List.of("rollout_summaries/" + TILL.file()), each(store.get("missingReferences"), "target"));
        assertEquals(List.of("extensions/ad_hoc/notes/gone.md"), each(store.get("badNoteReferences"), "target"));
        assertEquals(List.of(TILL.id()), texts(store.get("layers").get("unrendered")));
        assertEquals(
                List.of("MEMORY.md", "rollout_summaries/" + TILL.file()),
                texts(store.get("baseline").get("uncommitted")));
        assertEquals(List.of(HELLO.id(), PORT.id(), FONT.id(), MAP.id(), YOUNG.id()), each(audit.get("orphans"), "id"));
    }

    @Test
    void namesTheLinesThatCodexDrops() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        bakery.write(
                "memory_summary.md",
                IntStream.rangeClosed(1, 120)
                        .mapToObj(n -> "%-99s\n".formatted("line " + n).replace(' ', '.'))
                        .collect(Collectors.joining()));
        Json dropped = bakery.memory("audit").get("injection").get("dropped");
        assertEquals(
                IntStream.rangeClosed(51, 70).boxed().toList(),
                dropped.elements().stream()
                        .map(line -> (int) line.get("line").number(0))
                        .toList());
        assertTrue(bakery.run("memory", "audit").out().contains("Silently dropped from the middle: 20 lines"));
    }

    @Test
    void badUtf8InTheSummaryInjectsNothing() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        Files.write(bakery.folder.resolve("memory_summary.md"), "v1\ncaf\u00e9\n".getBytes(ISO_8859_1));
        Json injection = bakery.memory("audit").get("injection");
        assertEquals("", injection.get("text").text());
        assertEquals(2, injection.get("invalidLine").number(0));
    }

    @ParameterizedTest
    @EnumSource(names = {"V1", "V2"})
    void worksOnASyncedFolder(Era era) throws IOException {
        Bakery bakery = new Bakery(user, era);
        for (Path path : List.of(
                bakery.database,
                bakery.home.resolve("state_5.sqlite"),
                bakery.home.resolve("config.toml"),
                bakery.folder.resolve(".git"))) {
            PrivateFiles.deleteTree(path);
        }
        Json audit = bakery.memory("audit");
        assertTrue(audit.get("notices").first().text().startsWith("Memory is off"));
        assertTrue(audit.get("injection").get("text").text().contains("bakery"));
        assertEquals(9, audit.get("threads").elements().size());
        assertEquals(List.of(), texts(bakery.memory("trim").get("deleted")), "usage is unknown, so nothing is safe");
        assertTrue(bakery.memory("compress").get("changed").isTrue());
        assertEquals(era == Era.V1, bakery.memory("dedupe").get("changed").isTrue());
        assertFalse(Files.exists(bakery.database));
    }

    @Test
    void saysThatMemoryIsEmpty() throws IOException {
        Bakery bakery = new Bakery(user, Files.createDirectory(user.resolve(".codex")), Era.V1);
        assertTrue(bakery.run("memory", "audit").out().contains("Memory is empty."));
        for (String verb : List.of("trim", "dedupe", "compress")) {
            assertTrue(bakery.attempt(verb).err().contains("Memory is empty."));
        }
        assertEquals(Map.of(), files(user));
    }

    @Test
    void followsSqliteHome() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        Path moved = Files.move(
                bakery.database, Files.createDirectory(user.resolve("db")).resolve("memories_1.sqlite"));
        Files.writeString(bakery.home.resolve("config.toml"), "sqlite_home = \"~/db\"\n");
        bakery.memory("trim");
        assertEquals("8", select(moved, "SELECT count(*) FROM stage1_outputs"));
        bakery.undo();
        assertEquals("10", select(moved, "SELECT count(*) FROM stage1_outputs"));
    }
}
