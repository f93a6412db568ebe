package dev.rollcall.demo;

import dev.rollcall.bus.Host;
import dev.rollcall.store.Sqlite;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;

/** What Codex would remember of the invented sessions, with some of it stale, unused or said twice. */
final class DemoMemory {
    private static final String PREFERENCE = "- Run the tests with `pytest -q` before saying that a change is done.";
    private static final int[] USES = {14, 6, 3, 5, 0, 9, 1, 0, 0, 0, 0};

    private final Path codexDir;
    private final StringBuilder raw =
            new StringBuilder("# Raw Memories\n\nMerged stage-1 raw memories (stable ascending thread-id order):\n\n");
    private final StringBuilder groups = new StringBuilder();
    private final StringBuilder topics = new StringBuilder();

    private int uncited;

    private DemoMemory(Path codexDir) {
        this.codexDir = codexDir;
    }

    static void write(Host host, List<Recording> recordings) throws IOException {
        DemoMemory memory = new DemoMemory(host.codexDir());
        Path file = Files.createFile(host.codexDir().resolve("memories_1.sqlite"));
        try (Sqlite database = Sqlite.readWrite(file)) {
            database.transaction(() -> {
                createTables(database);
                // Thread ids start with their time, so oldest first is the order in which Codex renders them.
                for (int i = recordings.size() - 1; i >= 0; i--) {
                    Story story = recordings.get(i).story();
                    if (story.twist() != Story.Twist.EXEC && story.twist() != Story.Twist.LIVE) {
                        memory.remember(database, recordings.get(i), USES[i]);
                    }
                }
            });
        }
        memory.write("raw_memories.md", memory.raw.toString());
        memory.write("MEMORY.md", memory.groups.toString());
        memory.write(
                "memory_summary.md",
                "v1\n\n## User Profile\n\nWorks on a shop's billing, search and data pipelines, mostly in Python.\n\n"
                        + "## User preferences\n\n" + PREFERENCE
                        + "\n- Scripts that change data do a dry run by default.\n- Before you say a change is done, always run the tests with `pytest -q`."
                        + "\n- Never run the tests with `pytest -q` before saying that a docs change is done."
                        + "\n\n## General Tips\n\n- Staging is reset every night, so do not keep test data there.\n\n## What's in Memory\n\n"
                        + memory.topics);
    }

    private static void createTables(Sqlite database) throws IOException {
        database.update("""
                CREATE TABLE stage1_outputs (thread_id TEXT PRIMARY KEY, source_updated_at INTEGER NOT NULL,
                  raw_memory TEXT NOT NULL, rollout_summary TEXT NOT NULL, rollout_slug TEXT,
                  generated_at INTEGER NOT NULL, usage_count INTEGER, last_usage INTEGER,
                  selected_for_phase2 INTEGER NOT NULL DEFAULT 0, selected_for_phase2_source_updated_at INTEGER)""");
        database.update("""
                CREATE TABLE jobs (kind TEXT NOT NULL, job_key TEXT NOT NULL, status TEXT NOT NULL, worker_id TEXT,
                  ownership_token TEXT, started_at INTEGER, finished_at INTEGER, lease_until INTEGER, retry_at INTEGER,
                  retry_remaining INTEGER NOT NULL, last_error TEXT, input_watermark INTEGER,
                  last_success_watermark INTEGER, PRIMARY KEY (kind, job_key))""");
    }

    private void remember(Sqlite database, Recording thread, int uses) throws IOException {
        Story story = thread.story();
        long time = thread.ended().getEpochSecond();
        String slug = story.project() + "_" + story.module();
        StringBuilder facts = new StringBuilder();
        for (int answer = 1; answer < story.turns().size(); answer += 2) {
            facts.append("- ")
                    .append(story.turns().get(answer).lines().findFirst().orElseThrow())
                    .append('\n');
        }
        String summary = "# " + story.name() + "\n\n" + facts.toString().strip();
        String notes =
                "description: " + story.name() + "\n\n" + facts.toString().strip();
        database.update(
                "INSERT INTO stage1_outputs VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1, ?)",
                thread.id(),
                time,
                notes,
                summary,
                slug,
                time,
                uses == 0 ? null : uses,
                uses == 0 ? null : time,
                time);

        String file = thread.id().substring(0, 8) + "-" + slug + ".md";
        String updated = "updated_at: " + Times.clock(thread.ended(), ZoneOffset.UTC) + "+00:00\n";
        String rollout = "rollout_path: " + thread.file(codexDir) + "\n";
        String cwd = "cwd: " + thread.project() + "\n";
        write(
                "rollout_summaries/" + file,
                "thread_id: " + thread.id() + "\n" + updated + rollout + cwd + "\n" + summary + "\n");
        raw.append("## Thread `" + thread.id() + "`\n" + updated + cwd + rollout + "rollout_summary_file: " + file
                + "\n\n" + notes + "\n\n");
        if (uses == 0 && uncited++ % 2 == 0) {
            return; // An orphan: nothing refers to it.
        }
        groups.append("# Task Group: " + story.name() + "\nscope: the " + story.project() + " project\napplies_to: cwd="
                + thread.project()
                + "; reuse_rule=this project only\n\n## Task 1: " + story.name()
                + ", success\n\n### rollout_summary_files\n\n- rollout_summaries/" + file
                + " (cwd=" + thread.project() + ", thread_id=" + thread.id() + ")\n\n### keywords\n\n- "
                + story.project() + ", " + story.module()
                + "\n\n## Reusable knowledge\n\n" + (facts + PREFERENCE + "\n").replace("\n", " [Task 1]\n") + "\n");
        topics.append("### " + story.project() + "\n\n- " + story.name() + ": " + story.module() + "\n  - desc: "
                + story.turns().get(0) + "\n  - learnings: " + story.turns().get(1) + "\n\n");
    }

    private void write(String name, String text) throws IOException {
        Demo.write(codexDir.resolve("memories").resolve(name), text);
    }
}
