package dev.rollcall.cli;

import dev.rollcall.bus.Host;
import dev.rollcall.json.Reports;
import dev.rollcall.memory.Audit;
import dev.rollcall.memory.Conflict;
import dev.rollcall.memory.DuplicateGroup;
import dev.rollcall.memory.MemoryThread;
import dev.rollcall.memory.StoreAudit;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.layers.Consolidation;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.References;
import dev.rollcall.memory.prose.Injection;
import dev.rollcall.memory.prose.Quote;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Reports on memory as text. Each part is empty if it has nothing to say. */
final class MemoryText {
    private static final String INDENT = "  ";
    private static final int WIDTH = 100;
    private static final int LISTED = 15;

    private MemoryText() {}

    static String audit(Audit audit, Host host) {
        List<String> parts = new ArrayList<>(audit.notices());
        if (audit.interrupted()) {
            parts.add("A change was interrupted. The next command that changes memory finishes it.");
        }
        if (!audit.stores().isEmpty()) {
            parts.add(injection(audit));
        }
        for (StoreAudit store : audit.stores()) {
            parts.addAll(store(store, host));
        }
        parts.add(threads("Orphans", audit.orphans()));
        parts.add(threads("Least used", audit.leastUsed()));
        List<String> groups = new ArrayList<>();
        for (DuplicateGroup group : audit.duplicates()) {
            groups.add((group.repeats().size() + 1) + " wordings: " + quote(group.kept()));
        }
        parts.add(list("Duplicates (see memory dedupe)", groups));
        parts.add(conflicts("Conflicts", audit.conflicts()));
        parts.removeIf(String::isEmpty);
        return String.join("\n\n", parts);
    }

    private static String injection(Audit audit) {
        Injection injection = audit.injection();
        StringJoiner text = new StringJoiner("\n");
        text.add("What Codex " + (audit.enabled() ? "injects" : "would inject") + " from "
                + audit.version().folder() + "/" + Folder.SUMMARY + ": "
                + (injection.bytes() - injection.droppedBytes()) + " of its " + injection.bytes() + " bytes, "
                + Units.tokens(injection.tokens(), false) + " tokens. The cap is " + injection.cap() + " bytes.");
        for (String line :
                injection.text().isEmpty() ? new String[0] : injection.text().split("\n", -1)) {
            text.add((INDENT + "| " + line).stripTrailing());
        }
        if (injection.invalidLine() > 0) {
            text.add(INDENT + "Nothing: line " + injection.invalidLine() + " is not valid UTF-8.");
        }
        if (!injection.dropped().isEmpty()) {
            text.add("\nSilently dropped from the middle: "
                    + Units.count(injection.dropped().size(), "line") + " (see memory compress)");
            for (Injection.Dropped line : injection.dropped()) {
                text.add(Cells.padLeft(Integer.toString(line.line()), 6)
                        + (line.partly() ? " (in part) " : " ")
                        + line.text());
            }
        }
        return text.toString();
    }

    private static List<String> store(StoreAudit store, Host host) {
        Table files = new Table("lrrr").row("FILE", "COUNT", "SIZE", "TOKENS");
        for (StoreAudit.FileSize file : store.files()) {
            files.row(
                    file.name(),
                    Integer.toString(file.count()),
                    Units.bytes(file.bytes()),
                    Units.tokens(file.tokens(), false));
        }
        Table groups = new Table("rrl").row("TASKS", "TOKENS", "TASK GROUP");
        for (StoreAudit.TaskGroup group : store.taskGroups()) {
            groups.row(
                    Integer.toString(group.tasks()),
                    Units.tokens(group.tokens(), false),
                    Cells.cut(group.name(), WIDTH));
        }
        List<String> faults = new ArrayList<>(store.faults());
        for (References.Missing missing : store.missingReferences()) {
            faults.add(missing.file() + ":" + missing.line() + " points to a missing file, " + missing.target());
        }
        for (References.Missing missing : store.badNoteReferences()) {
            faults.add(missing.file() + ":" + missing.line() + " names a missing note, " + missing.target());
        }
        for (References.WrongId wrong : store.wrongIds()) {
            faults.add(wrong.file() + ":" + wrong.line() + " has the wrong id " + wrong.claimed() + "; its file is of "
                    + wrong.actual());
        }
        for (String id : store.layers().unrendered()) {
            faults.add(id + " is missing from a rendered file");
        }
        for (String id : store.layers().withoutRow()) {
            faults.add(id + " is rendered but has no database row");
        }
        return List.of(
                "Store " + Reports.name(store.layout()) + ": "
                        + host.abbreviate(store.folder().toString()) + "\n"
                        + state(store, host).render(INDENT),
                files.render(INDENT),
                store.taskGroups().isEmpty() ? "" : groups.render(INDENT),
                list("Faults", faults));
    }

    private static Table state(StoreAudit store, Host host) {
        StoreAudit.Layers layers = store.layers();
        Consolidation job = store.job();
        List<String> uncommitted = store.baseline().uncommitted();
        return new Table("ll")
                .row(
                        "Database",
                        store.database() == null
                                ? "none"
                                : host.abbreviate(store.database().toString()))
                .row(
                        "Layers",
                        (layers.agree() ? "agree: " : "disagree: ") + Units.count(layers.database(), "row") + ", "
                                + Units.count(layers.rolloutSummaries(), "summary file") + ", " + layers.rawMemories()
                                + " raw, "
                                + layers.referenced() + " referenced, " + Units.count(layers.notes(), "note"))
                .row(
                        "Database only",
                        layers.pending().size() + " awaiting consolidation, "
                                + layers.jobOnly().size() + " with a job row alone, "
                                + layers.forgotten().size() + " forgotten")
                .row("Consolidation", job == null ? "has not run" : job(job, host.now()))
                .row(
                        "Git baseline",
                        Reports.name(store.baseline().state())
                                + (uncommitted.isEmpty()
                                        ? ""
                                        : ": " + Cells.cut(String.join(", ", uncommitted), WIDTH)));
    }

    private static String job(Consolidation job, Instant now) {
        String status = job.heldByRollcall()
                ? "held off by rollcall"
                : job.status().equals("running") && !job.running()
                        ? "interrupted (its lease has lapsed)"
                        : job.status();
        return status
                + (job.finishedAt() == null ? "" : "; last finished " + Units.age(job.finishedAt(), now) + " ago")
                + (job.lastError() == null ? "" : "; " + job.lastError());
    }

    static String threads(String heading, List<MemoryThread> threads) {
        Table table = new Table("lrrrlll").row("THREAD", "CITED", "AGE", "TOKENS", "VERDICT", "TITLE", "WHY");
        for (MemoryThread thread : threads) {
            table.row(
                    thread.id(),
                    thread.cited(),
                    thread.updatedAt() == null ? "?" : thread.ageDays() + "d",
                    Units.tokens(thread.tokens(), false),
                    Reports.name(thread.verdict()),
                    Cells.cut(thread.label(), 36),
                    String.join(", ", thread.reasons()));
        }
        return threads.isEmpty() ? "" : heading + ": " + threads.size() + "\n" + table.render(INDENT);
    }

    static String group(DuplicateGroup group) {
        StringBuilder text = new StringBuilder(
                "Group " + group.number() + ", in " + group.kept().file());
        text.append("\n  keep ")
                .append(group.kept().line())
                .append(": ")
                .append(group.kept().text());
        for (Quote repeat : group.repeats()) {
            text.append("\n  drop ").append(repeat.line()).append(": ").append(repeat.text());
        }
        return text.toString();
    }

    static String conflicts(String heading, List<Conflict> conflicts) {
        List<String> entries = new ArrayList<>();
        for (Conflict conflict : conflicts) {
            entries.add("They differ by " + conflict.difference().label() + ":\n    "
                    + conflict.first().place() + " " + conflict.first().text() + "\n    "
                    + conflict.second().place() + " " + conflict.second().text());
        }
        return list(heading, entries);
    }

    static String sizes(Plan plan) {
        Table table = new Table("lrrr").row("FILE", "BYTES", "AFTER", "SAVED");
        List<Plan.Size> sizes = plan.sizes();
        for (Plan.Size size : sizes) {
            table.row(
                    size.file(),
                    Integer.toString(size.bytesBefore()),
                    Integer.toString(size.bytesAfter()),
                    Units.percent(size.bytesBefore() - size.bytesAfter(), size.bytesBefore()) + "%");
        }
        return sizes.isEmpty() ? "" : table.toString();
    }

    private static String quote(Quote quote) {
        return quote.place() + " " + Cells.cut(quote.text(), WIDTH);
    }

    private static String list(String heading, List<String> entries) {
        StringBuilder text = new StringBuilder(heading + ": " + entries.size());
        for (String entry : entries.subList(0, Math.min(LISTED, entries.size()))) {
            text.append('\n').append(INDENT).append(entry);
        }
        if (entries.size() > LISTED) {
            text.append('\n')
                    .append(INDENT)
                    .append("and ")
                    .append(entries.size() - LISTED)
                    .append(" more; --json lists them all");
        }
        return entries.isEmpty() ? "" : text.toString();
    }
}
