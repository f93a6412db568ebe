package dev.rollcall.memory.layers;

import dev.rollcall.memory.prose.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One memory store in its three layers: the database, the files rendered from it, and the prose that refers to those.
 *
 * @param tables null for a folder without a database, such as one synced from another machine
 * @param summaryFiles all of them, though two may be of one thread, and one of none
 * @param summaries by thread id
 */
public record Store(
        Folder folder,
        @Nullable Tables tables,
        List<RolloutSummary> summaryFiles,
        Map<String, RolloutSummary> summaries,
        RawMemories raw,
        References references) {

    /** A store as far as its files tell. */
    public static Store of(Folder folder) {
        List<RolloutSummary> all = new ArrayList<>();
        for (String name : folder.under(Folder.SUMMARIES)) {
            all.add(folder.summary(name.substring(Folder.SUMMARIES.length())));
        }
        Map<String, RolloutSummary> summaries = new TreeMap<>();
        for (RolloutSummary summary : all) {
            summaries.put(summary.threadId(), summary);
        }
        summaries.remove("");
        return new Store(
                folder, null, all, summaries, RawMemories.of(folder.file(Folder.RAW)), new References(folder, all));
    }

    Store with(@Nullable Tables database) {
        return new Store(folder, database, summaryFiles, summaries, raw, references);
    }

    public Map<String, Output> outputs() {
        return tables == null ? Map.of() : tables.outputs();
    }

    /** The threads that are in the database or the rendered files. */
    public Set<String> threadIds() {
        Set<String> ids = new TreeSet<>(outputs().keySet());
        ids.addAll(summaries.keySet());
        ids.addAll(raw.threadIds());
        return ids;
    }

    public boolean isEmpty() {
        return folder.isEmpty() && outputs().isEmpty();
    }

    /** What the store says of a thread: its summary, then its raw memory. Each is read when it is asked for. */
    public List<Supplier<Document>> texts(String threadId) {
        Output output = outputs().get(threadId);
        RolloutSummary summary = summaries.get(threadId);
        if (output != null && !output.consolidated()) {
            return List.of(() -> Document.of(output.summary()), () -> Document.of(output.rawMemory()));
        }
        return List.of(
                () -> summary == null ? Document.EMPTY : folder.file(Folder.SUMMARIES + summary.name()),
                () -> raw.section(threadId));
    }
}
