package dev.rollcall.memory;

import static dev.rollcall.memory.Bakery.FRESH;
import static dev.rollcall.memory.Bakery.HELLO;
import static dev.rollcall.memory.Bakery.OVEN;
import static dev.rollcall.memory.Bakery.PORT;
import static dev.rollcall.memory.Bakery.TILL;
import static dev.rollcall.memory.Bakery.files;
import static dev.rollcall.memory.Bakery.select;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Rollcall;
import dev.rollcall.bus.Event;
import dev.rollcall.bus.Problem;
import dev.rollcall.memory.MadeMemory.Era;
import dev.rollcall.memory.change.ApplyPlan;
import dev.rollcall.memory.change.Step;
import dev.rollcall.program.Child;
import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafetyTest {
    /** How Codex claims its consolidation job. */
    private static final String CLAIM =
            "UPDATE jobs SET status = 'running', ownership_token = 'codex', lease_until = ?1 + 3600"
                    + " WHERE job_key = 'global' AND (status != 'running' OR lease_until <= ?1)";

    @TempDir
    Path user;

    private Bakery bakery;

    @BeforeEach
    void makeHome() throws IOException {
        bakery = new Bakery(user, Era.V1);
    }

    private void forgetTill(Consumer<Step> afterStep) {
        forgetTill(bakery, afterStep);
    }

    private static void forgetTill(Bakery bakery, Consumer<Step> afterStep) {
        try (Rollcall rollcall = Rollcall.open(bakery.host())) {
            rollcall.run(new ApplyPlan(rollcall.run(PlanForget.of(TILL.id())).plan()), event -> {
                if (event instanceof Event.Found found) {
                    afterStep.accept((Step) found.value());
                }
            });
        }
    }

    /** Forgets a thread, and dies without any clean-up after so many steps. */
    static final class Victim {
        public static void main(String[] args) {
            AtomicInteger left = new AtomicInteger(Integer.parseInt(args[1]));
            forgetTill(new Bakery(Path.of(args[0]), Path.of(args[0], ".codex"), Era.V1), step -> {
                if (left.decrementAndGet() == 0) {
                    Runtime.getRuntime().halt(9);
                }
            });
        }

        private Victim() {}
    }

    @Test
    void aKillAtAnyStepLeavesTheOldStateOrIsFinishedByTheNextRun() throws IOException {
        Map<String, String> old = bakery.state();
        List<Step> steps = new ArrayList<>();
        forgetTill(steps::add);
        Map<String, String> fresh = bakery.state();
        assertEquals(EnumSet.allOf(Step.class), EnumSet.copyOf(steps));
        for (int count = 1; count <= steps.size(); count++) {
            Bakery killed = new Bakery(user.resolve("killed-" + count), Era.V1);
            List<String> command = List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Victim.class.getName(),
                    killed.user.toString(),
                    Integer.toString(count));
            Child victim = Child.run(new ProcessBuilder(command), new byte[0]);
            assertEquals(9, victim.exitCode(), victim.output());
            killed.memory("forget", "--project", "/nowhere");
            boolean begun = steps.subList(0, count).contains(Step.PENDING);
            assertEquals(begun ? fresh : old, killed.state(), "killed after " + steps.subList(0, count));
            if (steps.subList(0, count).contains(Step.JOURNAL)) {
                killed.undo();
                assertEquals(old, killed.state());
            }
        }
    }

    @Test
    void codexCannotClaimItsJobAtAnyStep() throws IOException {
        List<Integer> claimed = new ArrayList<>();
        forgetTill(step -> {
            // During these two the database is locked outright.
            if (step != Step.JOURNAL && step != Step.PENDING) {
                claimed.add(claim());
            }
        });
        assertEquals(Set.of(0), Set.copyOf(claimed));
        assertEquals(1, claim());
    }

    private int claim() {
        try (Sqlite codex = Sqlite.readWrite(bakery.database)) {
            return codex.update(CLAIM, bakery.now.getEpochSecond());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"trim", "forget 01a30004", "dedupe", "compress", "add-global Sweep.", "rules retire 1"})
    void refusesWhileCodexHoldsTheLease(String command) throws IOException {
        claim();
        Map<String, String> before = files(user);
        bakery.attempt(command.split(" ", -1)).refused("consolidating");
        assertEquals(before, files(user));
        bakery.now = bakery.now.plusSeconds(3600);
        assertTrue(
                bakery.memory(command.split(" ", -1)).get("changed").isTrue(), "a lease that has lapsed holds nothing");
    }

    @Test
    void refusesAPlanWhoseRenderedFileHasChanged() throws IOException {
        try (Rollcall rollcall = Rollcall.open(bakery.host())) {
            ApplyPlan planned = new ApplyPlan(rollcall.run(PlanTrim.SAFE).plan());
            bakery.replace("raw_memories.md", "five cents", "ten cents");
            assertTrue(assertThrows(Problem.class, () -> rollcall.run(planned))
                    .where()
                    .endsWith("raw_memories.md"));
        }
    }

    @Test
    void aSecondRollcallIsRefused() {
        forgetTill(step -> {
            if (step == Step.BACKUP) {
                bakery.attempt("trim").refused("Another rollcall");
            }
        });
    }

    @Test
    void refusesAPlanThatMemoryHasOutrun() throws IOException {
        try (Rollcall rollcall = Rollcall.open(bakery.host())) {
            ApplyPlan first = new ApplyPlan(rollcall.run(PlanTrim.SAFE).plan());
            bakery.replace("MEMORY.md", "five cents", "five cents, as " + HELLO.id() + " found");
            assertTrue(assertThrows(Problem.class, () -> rollcall.run(first))
                    .where()
                    .endsWith("MEMORY.md"));

            ApplyPlan second = new ApplyPlan(rollcall.run(PlanTrim.SAFE).plan());
            bakery.sql("UPDATE stage1_outputs SET usage_count = 1 WHERE thread_id = ?", PORT.id());
            Map<String, String> before = bakery.state();
            assertEquals(
                    Problem.Kind.REFUSED,
                    assertThrows(Problem.class, () -> rollcall.run(second)).kind());
            assertEquals(before, bakery.state());
        }
    }

    @Test
    void referencesThatCannotBeReadDoNotMakeOrphans() throws IOException {
        Files.writeString(bakery.folder.resolve("MEMORY.md"), bakery.read("MEMORY.md"), StandardCharsets.UTF_16);
        for (String command : List.of("trim", "compress", "rules retire 1")) {
            bakery.attempt(command.split(" ", -1)).refused("UTF-16");
        }
        assertTrue(bakery.attempt("dedupe").err().contains("MEMORY.md is UTF-16"));
    }

    @Test
    void noBackupNoChange() throws IOException {
        Files.createFile(bakery.home.resolve("backups"));
        Map<String, String> before = bakery.state();
        bakery.attempt("trim").refused("No backup");
        assertEquals(before, bakery.state());
    }

    @Test
    void nothingChangesUnasked() throws IOException {
        Map<String, String> before = files(user);
        for (String verb : List.of("trim", "dedupe", "compress")) {
            assertNotEquals(0, bakery.run("memory", verb).exitCode());
            assertEquals(3, bakery.run("memory", verb, "--yes", "--read-only").exitCode());
        }
        assertEquals(before, files(user));
    }

    @Test
    void aBackupIsPrivateAndHasWhatIsStillInTheWal() throws IOException {
        try (Sqlite codex = Sqlite.readWrite(bakery.database)) {
            codex.update("UPDATE stage1_outputs SET usage_count = 99 WHERE thread_id = ?", OVEN.id());
            Path backup = Path.of(bakery.memory("trim").get("backup").text());
            assertEquals(
                    "99,10",
                    select(
                            backup.resolve("memories_1.sqlite"),
                            "SELECT max(usage_count) || ',' || count(*) FROM stage1_outputs"));
            assertTrue(files(backup).values().stream().allMatch(file -> file.startsWith("rw-------")));
        }
    }

    @Test
    void keepsBackupsForThirtyDaysAndTheNewestFive() throws IOException {
        Path foreign = Files.createDirectories(bakery.home.resolve("backups/memories-20200101"));
        for (int day : new int[] {0, 1, 1, 1, 1, 1, 1}) {
            bakery.now = bakery.now.plus(Duration.ofDays(day));
            bakery.memory("add-global", "Rule of " + bakery.now);
        }
        assertEquals(8, foreign.getParent().toFile().list().length);
        bakery.now = bakery.now.plus(Duration.ofDays(90));
        bakery.memory("add-global", "One more");
        assertEquals(6, foreign.getParent().toFile().list().length);
        assertTrue(Files.exists(foreign));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER TABLE stage1_outputs ADD COLUMN pinned INTEGER",
                "ALTER TABLE stage1_outputs DROP COLUMN usage_count",
                "DROP TABLE jobs"
            })
    void anUnknownSchemaIsReadAndNeverWritten(String migration) throws IOException {
        bakery.sql(migration);
        Map<String, String> before = files(user);
        assertEquals(10, bakery.memory("audit").get("threads").elements().size());
        for (String verb : List.of("trim", "compress")) {
            bakery.attempt(verb).refused("unknown schema");
        }
        assertEquals(before, files(user));
    }

    @Test
    void commitsOnlyItsOwnCleanPaths() throws IOException {
        bakery.write("extensions/ad_hoc/notes/pending.md", "Not consolidated yet.\n");
        bakery.replace("MEMORY.md", "dough hook", "paddle");
        bakery.memory("forget", TILL.id());
        assertEquals(" M MEMORY.md\n?? extensions/ad_hoc/notes/pending.md\n", bakery.git("status", "--porcelain"));
    }

    @Test
    void undoKeepsWhatCodexHasWrittenSince() throws IOException {
        Map<String, String> before = bakery.state();
        String handbook = bakery.read("MEMORY.md");
        String raw = bakery.read("raw_memories.md");
        bakery.memory("forget", TILL.id(), HELLO.id());
        String section = "## Thread `" + FRESH.id() + "`\nupdated_at: now\n\nSacks.\n\n";
        bakery.write("raw_memories.md", bakery.read("raw_memories.md") + section);
        bakery.replace("MEMORY.md", "dough hook", "paddle");
        bakery.sql("UPDATE stage1_outputs SET usage_count = 8 WHERE thread_id = ?", OVEN.id());
        bakery.sql(
                "INSERT INTO stage1_outputs VALUES (?, 9, 'newer', 'newer', NULL, 9, NULL, NULL, 0, NULL)", HELLO.id());
        bakery.undo();
        assertEquals(handbook.replace("dough hook", "paddle"), bakery.read("MEMORY.md"));
        assertEquals(raw + section, bakery.read("raw_memories.md"));
        assertEquals(
                "8,0,25,2",
                select(
                        bakery.database,
                        "SELECT coalesce(usage_count, 0) FROM stage1_outputs ORDER BY thread_id LIMIT 4"));
        assertEquals(
                HELLO.id(), select(bakery.database, "SELECT thread_id FROM stage1_outputs WHERE raw_memory = 'newer'"));
        assertEquals(before.get("jobs"), bakery.state().get("jobs"));
    }
}
