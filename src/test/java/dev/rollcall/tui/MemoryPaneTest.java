package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.memory.Bakery;
import dev.rollcall.memory.MadeMemory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryPaneTest {
    private Bakery bakery;
    private Screen screen;

    @BeforeEach
    void open(@TempDir Path user) throws IOException {
        bakery = new Bakery(user, MadeMemory.Era.V1);
        screen = new Screen(bakery.host(), 100, 30).press("3");
    }

    @AfterEach
    void close() {
        screen.close();
    }

    @Test
    void showsVerdictsTheGaugeAndAThreadsText() {
        screen.shows("Memory(2)", "% of cap", "safe    Say hello", "pending Count the flour", "Nothing refers to it.");
        screen.press("/")
                .type("oven")
                .press("Enter", "Enter")
                .shows("memories/MEMORY.md:10", "The probe reads 4 degrees low");
    }

    @Test
    void trimsWhatStaysMarkedAndUndoesIt() throws IOException {
        Map<String, String> before = bakery.state();
        screen.press("t").shows("The trim of 2 memory threads saves");
        screen.press("Space").shows("The trim of 1 memory thread saves", "-- The printer listens on 9100.");
        screen.press("Enter", "Enter").shows("Type \"trim\"");
        assertEquals(before, bakery.state());
        screen.type("trim").press("Enter").shows("Memory(1)", "Say hello").lacks("printer port");
        screen.press("u", "Enter").shows("Memory(2)");
        assertEquals(before, bakery.state());
    }

    @Test
    void forgetsTheSelectedThread() throws IOException {
        screen.press("/")
                .type("prices")
                .press("Enter", "f", "Enter")
                .shows("30 days")
                .type("forget")
                .press("Enter");
        assertFalse(bakery.read("MEMORY.md").contains("five cents"));
    }

    @Test
    void dedupesAndCompresses() throws IOException {
        screen.press("d").shows("2 wordings", "differ by a negation").press("Enter", "Enter");
        assertFalse(bakery.read("MEMORY.md").contains("Before every commit"));
        screen.press("c")
                .shows("The compression of memory saves")
                .press("Enter")
                .shows("u undoes it");
        assertFalse(bakery.read("MEMORY.md").contains("rollout_path"));
    }

    @Test
    void asksCodexOnceAndMakesTheChangeThatItShowed(@TempDir Path other) throws IOException {
        Bakery home = new Bakery(other, MadeMemory.Era.V1);
        home.codexAnswering("{\"rewrites\":[{\"id\":3,\"text\":\"Unplug dough hook while flashing mixer.\"}]}");
        Files.delete(other.resolve(".codex/memories/memory_summary.md"));
        try (Screen app = new Screen(home.host(), 100, 30).press("3", "C")) {
            app.shows("The compression of memory saves").press("Enter");
        }
        assertEquals(1, Files.readAllLines(other.resolve("arguments")).size());
        assertTrue(home.read("MEMORY.md").contains("- Unplug dough hook while flashing mixer. [Task 2]"));
    }

    @Test
    void pointsOutTheRuleThatANewOneConflictsWith() {
        screen.press("a").type("Never ask before ordering supplies.").press("Enter");
        screen.shows("It conflicts by a negation with:", "memory_summary.md:11 Ask before ordering");
    }

    @Test
    void addsAndRetiresARule() throws IOException {
        screen.press("a").type("--sweep the floor").press("Enter", "Enter");
        assertTrue(bakery.read("memory_summary.md").contains("- --sweep the floor [ad-hoc note]"));
        screen.press("R").shows("yes      --sweep the floor").press("j", "r", "Enter");
        assertFalse(bakery.read("memory_summary.md").contains("sweep"));
    }
}
