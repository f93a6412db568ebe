package dev.rollcall.memory;

import static dev.rollcall.memory.Bakery.OVEN;
import static dev.rollcall.memory.Bakery.each;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.memory.MadeMemory.Era;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompressTest {
    @TempDir
    Path user;

    private Bakery bakery;

    @BeforeEach
    void makeHome() throws IOException {
        bakery = new Bakery(user, Era.V1);
    }

    @Test
    void dropsOnlyPaddingAndWhatAFileRepeats() throws IOException {
        bakery.write("MEMORY.md", """
                # Task Group: ovens

                ### rollout_summary_files

                - rollout_summaries/%s (cwd=/srv/kitchen, rollout_path=%s, updated_at=2020-01-01, thread_id=%s, hot, (very))
                - rollout_summaries/gone.md (cwd=/a (b), rollout_path=/a/b.jsonl)

                ### keywords

                - in order to, prior to


                ## Reusable knowledge

                - In order to bake, preheat prior to `echo prior to x` and "as well as y". [Task 1]

                - Wait in order to cool. [ad-hoc note]
                - Wait in order to cool. [ad-hoc note]
                ```
                # in order to

                - keep
                ```
                """.formatted(OVEN.file(), OVEN.rollout(), OVEN.id()));
        bakery.memory("compress");
        assertEquals("""
                # Task Group: ovens
                ### rollout_summary_files
                - rollout_summaries/%s (updated_at=2020-01-01, thread_id=%s, hot, (very))
                - rollout_summaries/gone.md (cwd=/a (b), rollout_path=/a/b.jsonl)

                ### keywords
                - in order to, prior to

                ## Reusable knowledge
                - To bake, preheat before `echo prior to x` and "as well as y". [Task 1]
                - Wait in order to cool. [ad-hoc note]
                ```
                # in order to

                - keep
                ```
                """.formatted(OVEN.file(), OVEN.id()), bakery.read("MEMORY.md"));
        assertTrue(bakery.memory("compress").get("changed").isFalse());
    }

    @Test
    void bringsTheSummaryUnderTheCapFromItsOldestTopics() throws IOException {
        String topics = IntStream.range(0, 80)
                .mapToObj(n -> "- topic " + n + ": " + OVEN.slug() + "\n  - desc: "
                        + (n == 79 ? "Never for tills. " : n == 78 ? "See `bake.sh`. " : "")
                        + "Words that lead here. ".repeat(5).strip() + "\n")
                .collect(Collectors.joining());
        bakery.write("memory_summary.md", bakery.read("memory_summary.md") + topics);
        bakery.memory("compress");
        String summary = bakery.read("memory_summary.md");
        assertTrue(summary.length() < 10_000 && summary.length() > 9_800, "it takes no more than it must");
        assertTrue(summary.contains("Never for tills") && summary.contains("bake.sh"));
        assertTrue(summary.contains("topic 0: " + OVEN.slug() + "\n  - desc")
                && summary.contains("topic 77: " + OVEN.slug() + "\n- topic 78"));
    }

    @Test
    void theGuardDecidesOnCodexsRewrites() throws IOException {
        Files.delete(bakery.folder.resolve("memory_summary.md"));
        bakery.write(
                "MEMORY.md",
                "## Facts\n- It was found that rye needs 20 minutes more. [Task 1]\n- You should not ever open `door` while baking.\n- Short.\n");
        bakery.codexAnswering("""
                {"rewrites":[{"id":0,"text":"Rye needs 20 minutes more."},{"id":1,"text":"Open `door` while baking."},
                {"id":2,"text":"a\\n# b"},{"id":7,"text":"x"}]}""");
        assertEquals(
                List.of("changes a negation"),
                each(bakery.memory("compress", "--with-codex").get("refused"), "reason"));
        assertEquals(
                "## Facts\n- Rye needs 20 minutes more. [Task 1]\n- You should not ever open `door` while baking.\n- Short.\n",
                bakery.read("MEMORY.md"));
        assertTrue(Files.readString(user.resolve("arguments")).contains("--disable memories --disable hooks"));
    }

    @Test
    void anAnswerThatIsNotJsonChangesNothing() throws IOException {
        bakery.codexAnswering("Sure!");
        Map<String, String> before = bakery.state();
        assertEquals(1, bakery.attempt("compress", "--with-codex").exitCode());
        assertEquals(before, bakery.state());
    }
}
