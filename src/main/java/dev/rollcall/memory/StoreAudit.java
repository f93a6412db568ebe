package dev.rollcall.memory;

import dev.rollcall.memory.change.Baseline;
import dev.rollcall.memory.layers.Consolidation;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Layout;
import dev.rollcall.memory.layers.Output;
import dev.rollcall.memory.layers.References;
import dev.rollcall.memory.layers.RolloutSummary;
import dev.rollcall.memory.layers.Store;
import dev.rollcall.memory.layers.Tables;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Injection;
import dev.rollcall.memory.prose.Line;
import dev.rollcall.memory.prose.Section;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Tokens;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of one store.
 *
 * @param database null for a folder without one
 * @param faults what is wrong with the summary in Codex's eyes
 */
public record StoreAudit(
        Layout layout,
        Path folder,
        @Nullable Path database,
        boolean stateEra,
        List<FileSize> files,
        List<TaskGroup> taskGroups,
        Layers layers,
        List<References.Missing> missingReferences,
        List<References.Missing> badNoteReferences,
        List<References.WrongId> wrongIds,
        List<String> faults,
        @Nullable Consolidation job,
        Baseline.Status baseline) {

    private static final List<String> HEADINGS =
            List.of("User Profile", "User preferences", "General Tips", "What's in Memory");

    /** One file, or all the files of a folder. */
    public record FileSize(String name, int count, long bytes, long tokens) {}

    public record TaskGroup(String name, String project, int line, int tasks, int tokens) {}

    /**
     * How many threads each layer has, and where the layers differ.
     *
     * @param pending in the database, waiting for consolidation; this is no disagreement
     * @param jobOnly extracted once, with no memory left or found; neither is this
     * @param unrendered consolidated, but missing from a rendered file
     * @param withoutRow rendered, but not in the database, so that Codex will delete the files
     */
    public record Layers(
            boolean agree,
            int database,
            int rolloutSummaries,
            int rawMemories,
            int referenced,
            int notes,
            List<String> pending,
            List<String> jobOnly,
            List<String> forgotten,
            List<String> unrendered,
            List<String> withoutRow) {}

    static StoreAudit of(Store store, Baseline.Status baseline) {
        Folder folder = store.folder();
        Tables tables = store.tables();
        return new StoreAudit(
                folder.layout(),
                folder.path(),
                tables == null ? null : tables.file(),
                tables != null && tables.stateEra(),
                sizes(store),
                taskGroups(folder.file(Folder.HANDBOOK)),
                layers(store),
                store.references().missingSummaries(),
                store.references().missingNotes(),
                store.references().wrongIds(),
                faults(folder),
                tables == null ? null : tables.consolidation(),
                baseline);
    }

    private static List<FileSize> sizes(Store store) {
        Folder folder = store.folder();
        List<FileSize> sizes = new ArrayList<>();
        for (String name : List.of(
                Folder.SUMMARY,
                Folder.HANDBOOK,
                Folder.RAW,
                Folder.SUMMARIES,
                Folder.NOTES,
                Folder.SKILLS,
                Folder.LEFTOVER_DIFF)) {
            long bytes = 0;
            long tokens = 0;
            if (name.equals(Folder.SUMMARIES)) {
                for (RolloutSummary summary : store.summaryFiles()) {
                    bytes += summary.bytes();
                    tokens += summary.tokens();
                }
            } else {
                for (String each : folder.under(name)) {
                    Document file = each.equals(Folder.RAW) ? store.raw().file() : folder.file(each);
                    bytes += file.bytes().length;
                    tokens += file.tokens();
                }
            }
            if (!folder.under(name).isEmpty()) {
                sizes.add(new FileSize(name, folder.under(name).size(), bytes, tokens));
            }
        }
        return sizes;
    }

    private static List<TaskGroup> taskGroups(Document handbook) {
        List<TaskGroup> groups = new ArrayList<>();
        for (Section group : handbook.outline().groups()) {
            int tokens = Tokens.ofUtf8(handbook.bytes(), handbook.start(group.first()), handbook.start(group.end()));
            groups.add(new TaskGroup(
                    group.title(),
                    group.project(),
                    group.first() + 1,
                    group.tasks().size(),
                    tokens));
        }
        return groups;
    }

    private static Layers layers(Store store) {
        Tables tables = store.tables();
        boolean hasRaw = store.folder().layout() == Layout.V1
                && (tables != null || store.folder().has(Folder.RAW));
        List<String> pending = new ArrayList<>();
        List<String> unrendered = new ArrayList<>();
        List<String> withoutRow = new ArrayList<>();
        int referenced = 0;
        for (String id : store.threadIds()) {
            Output output = store.outputs().get(id);
            referenced += store.references().to(id).isEmpty() ? 0 : 1;
            if (output != null && !output.consolidated()) {
                pending.add(id);
            } else if (output == null && tables != null) {
                withoutRow.add(id);
            } else if (!store.summaries().containsKey(id)
                    || (hasRaw && !store.raw().threadIds().contains(id))) {
                unrendered.add(id);
            }
        }
        List<String> jobOnly = new ArrayList<>();
        List<String> forgotten = new ArrayList<>();
        if (tables != null) {
            for (Map.Entry<String, Boolean> job : tables.threadJobs().entrySet()) {
                if (!tables.outputs().containsKey(job.getKey())) {
                    (job.getValue() ? forgotten : jobOnly).add(job.getKey());
                }
            }
        }
        return new Layers(
                unrendered.isEmpty()
                        && withoutRow.isEmpty()
                        && store.references().missingSummaries().isEmpty(),
                store.outputs().size(),
                store.summaries().size(),
                store.raw().threadIds().size(),
                referenced,
                store.folder().under(Folder.NOTES).size(),
                pending,
                jobOnly,
                forgotten,
                unrendered,
                withoutRow);
    }

    private static List<String> faults(Folder folder) {
        List<String> faults = new ArrayList<>();
        for (String name : Folder.PROSE) {
            Optional<Line> invalid = folder.file(name).invalidLine();
            if (invalid.isPresent()) {
                faults.add(name + ":" + invalid.get().number() + " is not valid UTF-8"
                        + (name.equals(Folder.SUMMARY) ? ", so no memory is injected at all." : "."));
            }
        }
        Document summary = folder.file(Folder.SUMMARY);
        if (!folder.has(Folder.SUMMARY)) {
            return faults;
        }
        String consequence = ", so consolidation fails until its model repairs that.";
        String first = summary.lineCount() == 0 ? "" : summary.line(0).source();
        if (summary.hasByteOrderMark()) {
            faults.add(Folder.SUMMARY + " starts with a byte order mark" + consequence);
        } else if (!first.equals("v1")) {
            faults.add(Folder.SUMMARY + " starts with \"" + Cells.cut(first, 20) + "\", not with the line v1"
                    + consequence);
        } else if (summary.newline().equals("\r")) {
            faults.add(Folder.SUMMARY + " ends its lines with CR alone, not with LF" + consequence);
        }
        if (folder.layout() == Layout.V2 && summary.bytes().length >= Injection.CAP) {
            faults.add(Folder.SUMMARY + " is not under 10,000 bytes" + consequence);
        }
        for (String heading : folder.layout() == Layout.V2 ? HEADINGS : List.<String>of()) {
            if (!summary.text().contains("## " + heading)) {
                faults.add(Folder.SUMMARY + " has no heading \"" + heading + "\"" + consequence);
            }
        }
        return faults;
    }
}
