package dev.rollcall.handoff;

import static dev.rollcall.harness.Trees.object;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.handoff.Tape.Format;
import dev.rollcall.harness.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Fact coverage: ten sessions that stop in different ways, each with the facts that a successor needs (model-labelled)
 * and the field in which it would look for them. It says nothing of how well a model continues.
 */
class ContinuationTest {
    private Desk desk;

    @BeforeEach
    void project(@TempDir Path home) throws IOException {
        desk = new Desk(home);
    }

    @Test
    void quotaRunsOutInTheMiddleOfAPlan() throws IOException {
        carries(
                new Tape(desk, Format.CODE_MODE)
                        .user("Add CSV export to the orders page.")
                        .plan("in_progress Write the encoder", "pending Add the button", "pending Document it")
                        .patch("*** Add File: src/csv.ts\n+export {}")
                        .plan("completed Write the encoder", "in_progress Add the button", "pending Document it")
                        .remark("The encoder quotes every field, since names contain commas."),
                "goal: CSV export",
                "progress: \"Write the encoder\",\"status\":\"done\"",
                "progress: quotes every field",
                "nextActions: [\"Add the button\",\"Document it\"",
                "files: \"src/csv.ts\",\"note\":\"added\"",
                "unknowns: before a final answer");
    }

    @Test
    void aTestStillFails() throws IOException {
        carries(
                new Tape(desk, Format.LEGACY)
                        .user("Fix the rounding of totals.")
                        .patch("*** Update File: cart.py\n@@\n-a\n+b")
                        .run("ls tests", 0, "test_cart.py")
                        .run("pytest -q", 1, "..F\nFAILED test_half_cent - assert 1.0 == 1.01\n1 failed, 2 passed")
                        .answer("One case is off by a cent. Next, switch the sum to Decimal."),
                "validation: \"command\":\"pytest -q\",\"exitCode\":1,\"result\":\"failed\"",
                "validation: test_half_cent",
                "risks: pytest -q",
                "nextActions: switch the sum to Decimal",
                "files: cart.py",
                "not validation: ls tests");
    }

    @Test
    void anEarlyRuleIsFarBehind() throws IOException {
        Tape tape = new Tape(desk, Format.LEGACY)
                .user("hi")
                .answer("Hello.")
                .user("Port the service to Go.")
                .answer("Started.")
                .user("Never touch the vendor folder.")
                .answer("Understood.");
        for (int step = 0; step < 150; step++) {
            tape.user("Port handler " + step + ". " + "Mind its edge cases. ".repeat(30))
                    .answer("Ported " + step + ".");
        }
        carries(
                tape,
                "goal: Port the service",
                "instructions: Never touch the vendor",
                "instructions: handler 149",
                "progress: Ported 149",
                "unknowns: Left out for length");
    }

    @Test
    void theUserChangesCourseAndUndoesATurn() throws IOException {
        carries(
                new Tape(desk, Format.LEGACY)
                        .user("Cache the prices in Redis.")
                        .answer("Added a client.")
                        .user("Drop the database.")
                        .answer("Dropped.")
                        .record("event_msg", object("type", "thread_rolled_back", "num_turns", 1))
                        .user("Use an in-process cache after all.")
                        .answer("I chose Caffeine rather than a plain map, for its expiry."),
                "goal: Cache the prices",
                "instructions: in-process cache",
                "decisions: chose Caffeine",
                "not instructions: Drop the database");
    }

    @Test
    void theHistoryWasCompacted() throws IOException {
        carries(
                new Tape(desk, Format.CODE_MODE)
                        .user("Migrate the users table.")
                        .patch("*** Add File: db/042.sql\n+alter")
                        .answer("We decided to backfill in batches of 500.")
                        .record(
                                "compacted",
                                object(
                                        "message",
                                        "",
                                        "replacement_history",
                                        List.of(object("type", "compaction", "encrypted_content", "gAAAA"))))
                        .user("continue")
                        .run("make migrate-check", 0, "ok")
                        .answer("Done.\n\n**Next steps**\n1. Run it on staging\n2. Drop the old column"),
                "goal: users table",
                "decisions: batches of 500",
                "files: db/042.sql",
                "validation: \"exitCode\":0",
                "nextActions: [\"Run it on staging\",\"Drop the old column\"]");
    }

    @Test
    void filesMovedAfterTheLastGreenRun() throws IOException {
        carries(
                new Tape(desk, Format.CODE_MODE)
                        .user("Split the parser.")
                        .run("cargo test", 101, "error")
                        .run("cargo test", 0, "test result: ok. 12 passed")
                        .patch(
                                "*** Update File: parse.rs\n*** Move to: parse/mod.rs\n@@\n-a\n+b\n*** Delete File: old.rs")
                        .answer("Moved. I did not run the tests again."),
                "validation: 12 passed",
                "validation: An earlier run failed",
                "validation: changed after this run",
                "not validation: 101",
                "files: moved from parse.rs",
                "files: \"old.rs\",\"note\":\"deleted\"",
                "risks: did not run the tests");
    }

    @Test
    void aSlowBuildEndsLaterAndAPipeHidesAResult() throws IOException {
        carries(
                new Tape(desk, Format.LEGACY)
                        .user("Get the release build green.")
                        .call(
                                "exec_command",
                                object(
                                        "cmd",
                                        "./gradlew build",
                                        "workdir",
                                        desk.file("android").toString()),
                                "Chunk ID: 1\nProcess running with session ID 7\nOutput:\n")
                        .call(
                                "write_stdin",
                                object("session_id", 7),
                                "Chunk ID: 2\nProcess exited with code 2\nOutput:\nTask :sign FAILED")
                        .run("npm test | tail -1", 0, "3 failing")
                        .answer("Signing is blocked: the keystore is missing."),
                "validation: \"./gradlew build\",\"exitCode\":2",
                "validation: Run in android",
                "validation: :sign FAILED",
                "validation: \"exitCode\":0,\"result\":\"unknown\"",
                "risks: keystore is missing");
    }

    @Test
    void theLastRequestGotNoAnswer() throws IOException {
        carries(
                new Tape(desk, Format.LEGACY)
                        .user(
                                "# Context from my IDE setup:\n\n## Open tabs:\n- a.py\n\n## My request for Codex:\nSpeed up the import.")
                        .plan("completed Profile", "pending Batch the inserts")
                        .answer("Parsing takes 80% of the time.")
                        .user("First add a benchmark."),
                "goal: \"Speed up the import.\"",
                "progress: 80% of the time",
                "nextActions: First add a benchmark.\",\"Batch the inserts",
                "unknowns: last updated in turn 1 of 2");
    }

    @Test
    void itIsInChinese() throws IOException {
        carries(
                new Tape(desk, Format.CODE_MODE)
                        .user("修复登录超时的问题")
                        .answer("已定位。")
                        .user("不要修改数据库结构")
                        .run("go test ./...", 0, "ok")
                        .answer("决定把超时改为30秒。注意旧客户端仍会重试。\n\n下一步：\n- 更新配置文档"),
                "goal: 登录超时",
                "instructions: 不要修改数据库结构",
                "decisions: 30秒",
                "risks: 旧客户端",
                "nextActions: 更新配置文档",
                "validation: go test");
    }

    @Test
    void anOldSessionStartsWithAPastedLog() throws IOException {
        carries(
                new Tape(desk, Format.BARE)
                        .user("The nightly job crashes:\n" + "at worker.step(line 1)\n".repeat(2000)
                                + "Fix it without raising the heap.")
                        .run("mvn -q verify", 0, "BUILD SUCCESS")
                        .answer("The leak was an unclosed cursor. We still need a regression test."),
                "goal: nightly job crashes",
                "goal: without raising the heap",
                "goal: characters left out",
                "progress: unclosed cursor",
                "validation: \"mvn -q verify\",\"exitCode\":0",
                "nextActions: regression test");
    }

    /** Each fact is a field of {@code state.json} and text in its JSON, or after "not", text that would mislead. */
    private void carries(Tape session, String... facts) throws IOException {
        desk.handoff("save", "--from", session.write()).ok();
        var state = Trees.parse(Files.readString(desk.current("state.json")));
        for (String fact : facts) {
            String[] parts = fact.replaceFirst("^not ", "").split(": ", 2);
            String field = state.get(parts[0]).toString();
            assertEquals(!fact.startsWith("not "), field.contains(parts[1]), fact + "\n" + field);
        }
        desk.handoff("verify").ok();
    }
}
