package dev.rollcall.memory;

import dev.rollcall.store.Sqlite;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A Codex home with an invented memory store, written as Codex would write it. */
public final class MadeMemory {
    public static final Instant NOW = Instant.parse("2027-03-01T12:00:00Z");

    /** Where a release keeps its memory. */
    public enum Era {
        STATE("memories", "state_5.sqlite"),
        V1("memories", "memories_1.sqlite"),
        V2("memories_v2", "memories_v2_1.sqlite");

        final String folder;
        final String database;

        Era(String folder, String database) {
            this.folder = folder;
            this.database = database;
        }
    }

    /** One remembered thread. Without a group it is an orphan, and with no age it awaits consolidation. */
    public record Topic(
            String id, String title, String project, int ageDays, int usage, String group, List<String> facts) {
        public static Topic of(
                int number, String title, String project, int ageDays, int usage, String group, String... facts) {
            return new Topic(
                    "%08x-0000-7000-8000-%012x".formatted(0x01a30000 + number, number),
                    title,
                    project,
                    ageDays,
                    usage,
                    group,
                    List.of(facts));
        }

        public String slug() {
            return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
        }

        public String file() {
            return Times.clock(time(), ZoneOffset.UTC).replace(':', '-') + "-" + id.substring(4, 8) + "-" + slug()
                    + ".md";
        }

        Instant time() {
            return NOW.minus(Duration.ofDays(ageDays)).minusSeconds(60);
        }

        String rollout() {
            return "/home/kit/.codex/sessions/rollout-" + id + ".jsonl";
        }

        String updated() {
            return Times.clock(time(), ZoneOffset.UTC) + "+00:00";
        }

        String text() {
            return "# " + title + "\n\n- " + String.join("\n- ", facts);
        }
    }

    private MadeMemory() {}

    public static void write(Path home, Era era, List<Topic> topics, List<String> preferences) throws IOException {
        Path folder = Files.createDirectories(home.resolve(era.folder).resolve("rollout_summaries"))
                .getParent();
        writeRows(home, era, topics);
        StringBuilder raw = new StringBuilder(
                "# Raw Memories\n\nMerged stage-1 raw memories (stable ascending thread-id order):\n\n");
        Map<String, List<Topic>> groups = new LinkedHashMap<>();
        for (Topic topic : topics.stream().filter(topic -> topic.ageDays() > 0).toList()) {
            Files.writeString(
                    folder.resolve("rollout_summaries").resolve(topic.file()),
                    "thread_id: %s\nupdated_at: %s\nrollout_path: %s\ncwd: %s\n\n%s\n"
                            .formatted(topic.id(), topic.updated(), topic.rollout(), topic.project(), topic.text()));
            raw.append("## Thread `%s`\nupdated_at: %s\ncwd: %s\nrollout_path: %s\nrollout_summary_file: %s\n\n%s\n\n"
                    .formatted(
                            topic.id(), topic.updated(), topic.project(), topic.rollout(), topic.file(), topic.text()));
            groups.computeIfAbsent(topic.group(), name -> new ArrayList<>()).add(topic);
        }
        groups.remove("");
        if (era != Era.V2) {
            Files.writeString(folder.resolve("raw_memories.md"), raw);
            Files.writeString(
                    folder.resolve("MEMORY.md"),
                    groups.values().stream().map(MadeMemory::group).collect(Collectors.joining("\n")));
        }
        Files.writeString(
                folder.resolve("memory_summary.md"),
                "v1\n\n## User Profile\n\nRuns a bakery's software.\n\n## User preferences\n\n- "
                        + String.join("\n- ", preferences)
                        + "\n\n## General Tips\n\n## What's in Memory\n"
                        + groups.values().stream()
                                .limit(100)
                                .map(group -> indexEntry(group, era))
                                .collect(Collectors.joining()));
    }

    private static String group(List<Topic> members) {
        Topic first = members.get(0);
        StringBuilder text = new StringBuilder(
                "# Task Group: %s\n\nscope: Work on %s.\napplies_to: cwd=%s; reuse_rule=this checkout\n"
                        .formatted(first.group(), first.group(), first.project()));
        StringBuilder facts = new StringBuilder("\n## Reusable knowledge\n\n");
        for (int n = 1; n <= members.size(); n++) {
            Topic topic = members.get(n - 1);
            text.append(
                    "\n## Task %d: %s\n\n### rollout_summary_files\n\n- rollout_summaries/%s (cwd=%s, rollout_path=%s, updated_at=%s, thread_id=%s)\n\n### keywords\n\n- %s\n"
                            .formatted(
                                    n,
                                    topic.title(),
                                    topic.file(),
                                    topic.project(),
                                    topic.rollout(),
                                    topic.updated(),
                                    topic.id(),
                                    topic.slug()));
            for (String fact :
                    topic.facts().subList(0, Math.min(3, topic.facts().size()))) {
                facts.append("- " + fact + " [Task " + n + "]\n");
            }
        }
        return text.append(facts).toString();
    }

    private static String indexEntry(List<Topic> members, Era era) {
        Topic first = members.get(0);
        return "\n### " + first.project() + "\n\n"
                + (era == Era.V2
                        ? members.stream()
                                .map(topic -> "- rollout_summaries/%s — %s; thread_id=%s\n"
                                        .formatted(topic.file(), topic.title(), topic.id()))
                                .collect(Collectors.joining())
                        : "- %s: %s\n  - desc: Search here for work on %s.\n"
                                .formatted(
                                        first.group(),
                                        members.stream().map(Topic::slug).collect(Collectors.joining(", ")),
                                        first.group()));
    }

    private static void writeRows(Path home, Era era, List<Topic> topics) throws IOException {
        try (Sqlite database = open(home.resolve(era.database))) {
            database.update("""
                    CREATE TABLE IF NOT EXISTS stage1_outputs (thread_id TEXT PRIMARY KEY, source_updated_at INTEGER NOT NULL,
                      raw_memory TEXT NOT NULL, rollout_summary TEXT NOT NULL, rollout_slug TEXT, generated_at INTEGER NOT NULL,
                      usage_count INTEGER, last_usage INTEGER, selected_for_phase2 INTEGER NOT NULL DEFAULT 0,
                      selected_for_phase2_source_updated_at INTEGER)""");
            database.update("""
                    CREATE TABLE IF NOT EXISTS jobs (kind TEXT NOT NULL, job_key TEXT NOT NULL, status TEXT NOT NULL, worker_id TEXT,
                      ownership_token TEXT, started_at INTEGER, finished_at INTEGER, lease_until INTEGER, retry_at INTEGER,
                      retry_remaining INTEGER NOT NULL, last_error TEXT, input_watermark INTEGER, last_success_watermark INTEGER,
                      PRIMARY KEY (kind, job_key))""");
            String job =
                    "INSERT OR REPLACE INTO jobs VALUES (?, ?, 'done', 'worker', 'token', ?3, ?3, NULL, NULL, 3, NULL, ?3, ?3)";
            database.transaction(() -> {
                database.update(job, "memory_consolidate_global", "global", NOW.getEpochSecond() - 3600);
                for (Topic topic : topics) {
                    long time = topic.time().getEpochSecond();
                    boolean selected = topic.ageDays() > 0;
                    database.update(
                            "INSERT INTO stage1_outputs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                            topic.id(),
                            time,
                            era == Era.V2 ? "" : topic.text(),
                            topic.text(),
                            topic.slug(),
                            time,
                            topic.usage() == 0 ? null : topic.usage(),
                            topic.usage() == 0 ? null : time,
                            selected ? 1 : 0,
                            selected ? time : null);
                    database.update(job, "memory_stage1", topic.id(), time);
                }
            });
        }
    }

    /** Adds the part of Codex's index of threads that memory needs. */
    static void index(Path home, List<Topic> topics) throws IOException {
        try (Sqlite state = open(home.resolve("state_5.sqlite"))) {
            state.update(
                    "CREATE TABLE threads (id TEXT PRIMARY KEY, cwd TEXT NOT NULL, memory_mode TEXT NOT NULL DEFAULT 'enabled')");
            for (Topic topic : topics) {
                state.update("INSERT INTO threads (id, cwd) VALUES (?, ?)", topic.id(), topic.project());
            }
        }
    }

    private static Sqlite open(Path file) throws IOException {
        Sqlite database = Sqlite.readWrite(Files.exists(file) ? file : Files.createFile(file));
        database.query("PRAGMA journal_mode = WAL");
        return database;
    }
}
