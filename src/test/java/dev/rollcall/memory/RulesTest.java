package dev.rollcall.memory;

import static dev.rollcall.memory.Bakery.each;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.json.Json;
import dev.rollcall.memory.MadeMemory.Era;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    private static final String RULE = "Label trays with `$DATE` and 100% ink, 不要用铅笔.";

    @TempDir
    Path user;

    @ParameterizedTest
    @EnumSource
    void aRuleIsANoteAndTheFirstPreferenceAndStaysUncommitted(Era era) throws IOException {
        Bakery bakery = new Bakery(user, era);
        Map<String, String> before = bakery.state();
        String note = "extensions/ad_hoc/notes/"
                + bakery.memory("add-global", RULE).get("note").text();
        assertEquals("extensions/ad_hoc/notes/2027-03-01T12-00-00-label-trays-with-date-and-100-ink.md", note);
        assertEquals(RULE + "\n", bakery.read(note));
        assertTrue(bakery.read("memory_summary.md")
                .contains("## User preferences\n\n- " + RULE + " [ad-hoc note]\n- Run"));
        assertEquals(" M memory_summary.md\n?? " + note + "\n", bakery.git("status", "--porcelain"));
        assertTrue(bakery.memory("add-global", RULE).get("changed").isFalse());
        bakery.undo();
        assertEquals(before, bakery.state());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v1\n\n## User Profile\n\n%s\n## User preferences\n\n%s",
                "v1\n\n## User preferences\n%s%s",
                "No heading.\n%s%s",
                ""
            })
    void aRuleIsInjectedWhateverTheSummaryWas(String shape) throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        bakery.write("memory_summary.md", shape.replace("%s", "- Filler that takes up room.\n".repeat(250)));
        assertTrue(bakery.memory("add-global", RULE).get("injected").isTrue());
        bakery.memory("add-global", "Line one\nline two");
        String injected = bakery.memory("audit").get("injection").get("text").text();
        assertTrue(injected.contains(RULE) && injected.contains("- Line one\n  line two [ad-hoc note]"));
        assertEquals(!shape.startsWith("No"), injected.startsWith("v1\n"));
    }

    @Test
    void pointsOutAConflict() throws IOException {
        Json conflicts = new Bakery(user, Era.V1)
                .memory("add-global", "Never ask before ordering supplies.")
                .get("conflicts");
        assertEquals(List.of("negation"), each(conflicts, "difference"));
        assertEquals(
                "Ask before ordering supplies. [ad-hoc note]",
                conflicts.first().get("first").get("text").text());
    }

    @Test
    void listsEditsAndRetires() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        String handbook = bakery.read("MEMORY.md");
        bakery.write("MEMORY.md", """
                # Task Group: purchasing

                ## Task 1: From a note

                ### rollout_summary_files

                - extensions/ad_hoc/notes/2027-02-01T08-00-00-supplies.md (cwd=/srv)

                ## User preferences

                - Get a go-ahead for each purchase. [Task 1]

                """ + handbook);
        bakery.replace(
                "memory_summary.md",
                "Ask before ordering supplies.",
                "Always ask the user before any supplies are ordered.");
        bakery.memory("add-global", RULE);
        assertEquals(
                List.of("Ask before ordering supplies.", RULE),
                each(bakery.memory("rules").get("rules"), "text"));
        bakery.memory("rules", "edit", "2", "Use chalk.");
        bakery.memory("rules", "retire", "supplies");
        Json rules = bakery.memory("rules").get("rules");
        assertEquals(List.of("Use chalk."), each(rules, "text"));
        assertTrue(rules.first().get("injected").isTrue());
        assertEquals(
                List.of("- Use chalk. [ad-hoc note]"),
                bakery.read("memory_summary.md")
                        .lines()
                        .filter(line -> line.contains("note]"))
                        .toList());
        assertEquals(handbook, bakery.read("MEMORY.md"));
    }

    @Test
    void refusesWhatCannotBeARule() throws IOException {
        Bakery bakery = new Bakery(user, Era.V1);
        for (String text : List.of(" ", "ring\u0007", "x".repeat(2001))) {
            assertEquals(2, bakery.attempt("add-global", text).exitCode());
        }
    }
}
