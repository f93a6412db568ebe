package dev.rollcall.memory;

import static dev.rollcall.memory.Bakery.FONT;
import static dev.rollcall.memory.Bakery.FRESH;
import static dev.rollcall.memory.Bakery.HELLO;
import static dev.rollcall.memory.Bakery.MAP;
import static dev.rollcall.memory.Bakery.MIXER;
import static dev.rollcall.memory.Bakery.NEW_MIXER;
import static dev.rollcall.memory.Bakery.OVEN;
import static dev.rollcall.memory.Bakery.PORT;
import static dev.rollcall.memory.Bakery.TILL;
import static dev.rollcall.memory.Bakery.files;
import static dev.rollcall.memory.Bakery.select;
import static dev.rollcall.memory.Bakery.texts;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.json.Json;
import dev.rollcall.memory.MadeMemory.Era;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemovalTest {
    @TempDir
    Path user;

    @ParameterizedTest
    @EnumSource
    void trimTakesTheSafeThreadsAndUndoBringsThemBack(Era era) throws IOException {
        Bakery bakery = new Bakery(user, era);
        Map<String, String> before = bakery.state();
        Json preview = bakery.memory("trim", "--dry-run");
        assertEquals(before, bakery.state());
        Json trim = bakery.memory("trim");
        assertEquals(List.of(HELLO.id(), PORT.id()), texts(trim.get("deleted")));
        assertEquals(preview.get("diff").text(), trim.get("diff").text());

        Map<String, String> after = bakery.state();
        for (String untouched : List.of("jobs", "threads", "memory_summary.md", "git status")) {
            assertEquals(before.get(untouched), after.get(untouched), untouched);
        }
        after.keySet().removeAll(List.of("jobs", "threads"));
        assertFalse(after.toString().contains(HELLO.id()));

        Map<String, String> all = files(user);
        assertEquals(List.of(), texts(bakery.memory("trim").get("deleted")));
        assertEquals(all, files(user), "with nothing to do, nothing is touched");
        bakery.undo();
        assertEquals(before, bakery.state());
    }

    @Test
    void trimTakesNamedThreadsButNoneThatIsKeptOrPending() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        bakery.attempt("trim", MAP.id()).refused("cited 20 times");
        bakery.attempt("trim", FRESH.id()).refused("not consolidated");
        assertEquals(2, bakery.attempt("trim", "01a3").exitCode());
        assertEquals(
                List.of(MIXER.id(), FONT.id()),
                texts(bakery.memory("trim", MIXER.file(), "pick-a-menu-font").get("deleted")));
        assertFalse(bakery.read("MEMORY.md").contains("dough hook"));
    }

    @Test
    void aSessionThatRanNoCommandIsOfferedForReview() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        String header =
                "{\"timestamp\":\"2027-02-01T00:00:00.000Z\",\"type\":\"session_meta\",\"payload\":{\"id\":\"%s\",\"timestamp\":\"2027-02-01T00:00:00.000Z\",\"cwd\":\"/srv\"}}\n";
        String call =
                "{\"timestamp\":\"2027-02-01T00:00:01.000Z\",\"type\":\"response_item\",\"payload\":{\"type\":\"function_call\",\"name\":\"shell\",\"arguments\":\"{}\",\"call_id\":\"c\"}}\n";
        Path day = Files.createDirectories(bakery.home.resolve("sessions/2027/02/01"));
        Files.writeString(
                day.resolve("rollout-2027-02-01T00-00-00-" + OVEN.id() + ".jsonl"), header.formatted(OVEN.id()));
        Files.writeString(
                day.resolve("rollout-2027-02-01T00-00-00-" + TILL.id() + ".jsonl"), header.formatted(TILL.id()) + call);
        assertEquals(
                List.of(OVEN.id()),
                bakery.memory("trim", "--dry-run").get("review").elements().stream()
                        .filter(thread -> texts(thread.get("reasons")).contains("no command ever ran"))
                        .map(thread -> thread.get("id").text())
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void forgetLeavesOnlyItsMarks(Era era) throws IOException {
        Bakery bakery = new Bakery(user, era);
        Map<String, String> before = bakery.state();
        assertFalse(Forgotten.includes(bakery.host(), TILL.id()));
        bakery.memory("forget", TILL.id());
        Map<String, String> after = bakery.state();
        after.keySet().removeAll(List.of("jobs", "threads"));
        for (String trace : List.of(TILL.id(), "five cents", "till software", "receipts")) {
            assertFalse(after.toString().contains(trace), trace);
        }
        assertTrue(bakery.read("memory_summary.md").contains("- Run `make check` before every commit.\n- Ask before"));
        assertEquals(
                TILL.id(),
                select(bakery.database, "SELECT job_key FROM jobs WHERE last_success_watermark = 253402300799"));
        assertEquals(
                TILL.id(),
                select(bakery.home.resolve("state_5.sqlite"), "SELECT id FROM threads WHERE memory_mode = 'disabled'"));
        assertTrue(Forgotten.includes(bakery.host(), TILL.id()));
        assertTrue(bakery.memory("forget", TILL.id()).get("changed").isFalse());
        bakery.undo();
        assertEquals(before, bakery.state());
    }

    @Test
    void forgetKeepsWhatAnotherTaskOrANoteSupports() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        bakery.replace(
                "MEMORY.md",
                "for a key. [Task 3]",
                "for a key. [Task 1][Task 3]\n- Wipe the probe. [Task 1] [ad-hoc note]");
        bakery.replace("MEMORY.md", "thread_id=" + TILL.id(), "thread_id=" + OVEN.id());
        bakery.replace(
                "memory_summary.md", "software.", "software. Their oven probe reads 4 degrees low. They like rye.");
        bakery.memory("forget", OVEN.slug());
        assertTrue(bakery.read("memory_summary.md").contains("software. They like rye.\n"));
        String handbook = bakery.read("MEMORY.md");
        assertTrue(handbook.contains("""
                ## Reusable knowledge

                - Unplug the dough hook while flashing the mixer. [Task 2]
                - The bootloader waits 8 s for a key. [Task 3]
                - Wipe the probe. [ad-hoc note]
                """), handbook);
        assertTrue(
                handbook.contains("thread_id=" + TILL.id()) && !handbook.contains(OVEN.id()),
                "a wrong id is put right");
        assertTrue(bakery.read("memory_summary.md")
                .contains("- kitchen devices: flash_mixer_firmware_1_2, flash_mixer_firmware_1_3\n"));
    }

    @Test
    void aMergedRuleOutlivesTheThreadWhoseWordingWasKept() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        bakery.memory("dedupe");
        bakery.memory("forget", OVEN.id());
        assertTrue(bakery.read("MEMORY.md").contains("- Run `make check` before every commit. [also: till]\n"));
    }

    @Test
    void soDoesOneThatWasMergedWithinAProject() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        bakery.replace("MEMORY.md", "cwd=/srv/till;", "cwd=/srv/kitchen;");
        bakery.replace("rollout_summaries/" + TILL.file(), "/srv/till", "/srv/kitchen");
        bakery.memory("dedupe");
        bakery.memory("forget", OVEN.id());
        assertTrue(bakery.read("MEMORY.md").contains("- Run `make check` before every commit.\n"));
    }

    @Test
    void forgetsAProjectAndWhatIsBelowIt() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        assertEquals(
                List.of(),
                texts(bakery.memory("forget", "--project", "/srv/kit").get("forgotten")));
        assertEquals(
                List.of(OVEN.id(), MIXER.id(), NEW_MIXER.id(), FRESH.id()),
                texts(bakery.memory("forget", "--project", "/srv/kitchen/").get("forgotten")));
        assertFalse((bakery.read("MEMORY.md") + bakery.read("memory_summary.md")).contains("kitchen"));
        Map<String, String> before = bakery.state();
        bakery.memory("forget", "--project", "/srv");
        assertEquals("# Raw Memories\n\nNo raw memories yet.\n", bakery.read("raw_memories.md"));
        assertEquals("", bakery.read("MEMORY.md"));
        bakery.undo();
        assertEquals(before, bakery.state());
    }

    @Test
    void aRemovalReachesTheOtherStore() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        MadeMemory.write(bakery.home, Era.V2, List.of(OVEN, TILL, PORT), List.of("Be brief."));
        Path other = bakery.home.resolve("memories_v2_1.sqlite");
        bakery.memory("trim");
        assertEquals(
                Long.toString(HELLO.time().getEpochSecond()),
                select(other, "SELECT last_success_watermark FROM jobs WHERE job_key = '" + HELLO.id() + "'"));
        bakery.memory("forget", TILL.id());
        assertEquals(OVEN.id(), select(other, "SELECT thread_id FROM stage1_outputs"));
        assertFalse(files(bakery.home.resolve("memories_v2")).toString().contains(TILL.id()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"forget 01a30002", "dedupe", "compress", "add-global Sweep.", "trim"})
    void bytesThatAreNotEditedStay(String command) throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        String mark = "\u00ef\u00bb\u00bf";
        String damaged = "- The bootloader waits \u00ff\u00e4 8 s for a key. [Task 3]\r\n";
        for (String name : files(bakery.folder).keySet().stream()
                .filter(name -> name.endsWith(".md"))
                .toList()) {
            Path file = bakery.folder.resolve(name);
            Files.writeString(
                    file,
                    mark
                            + Files.readString(file, ISO_8859_1)
                                    .replace("\n", "\r\n")
                                    .replace("- The bootloader waits 8 s for a key. [Task 3]\r\n", damaged),
                    ISO_8859_1);
        }
        bakery.commitAll();
        Map<String, String> before = bakery.state();
        assertTrue(bakery.memory(command.split(" ", -1)).get("changed").isTrue());
        for (String name : List.of("MEMORY.md", "memory_summary.md", "raw_memories.md")) {
            String octets = Files.readString(bakery.folder.resolve(name), ISO_8859_1);
            assertTrue(octets.startsWith(mark) && !octets.replace("\r\n", "").contains("\n"), name);
        }
        assertTrue(
                Files.readString(bakery.folder.resolve("MEMORY.md"), ISO_8859_1).contains(damaged));
        bakery.undo();
        assertEquals(before, bakery.state());
    }
}
