package dev.rollcall.memory.layers;

import dev.rollcall.memory.prose.Line;
import dev.rollcall.memory.prose.Pointer;
import dev.rollcall.memory.prose.Quote;
import dev.rollcall.memory.prose.ThreadIds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which lines of a folder refer to which threads. A pointer's file decides, since the id beside it can be wrong. */
public final class References {
    /** A pointer that gives one thread's id and leads to another thread's summary. */
    public record WrongId(String file, int line, String summary, String claimed, String actual) {}

    /** A line that names a summary or note that is not there. */
    public record Missing(String file, int line, String target) {}

    private final Folder folder;
    private final Map<String, String> threadByStamp = new HashMap<>();
    private final Map<String, String> threadByFile = new HashMap<>();
    private final Map<String, List<Quote>> byThread = new HashMap<>();
    private final List<WrongId> wrongIds = new ArrayList<>();
    private final List<Missing> missingSummaries = new ArrayList<>();
    private final List<Missing> missingNotes = new ArrayList<>();

    References(Folder folder, List<RolloutSummary> summaries) {
        this.folder = folder;
        for (RolloutSummary summary : summaries) {
            threadByFile.put(summary.name(), summary.threadId());
            threadByStamp.put(RolloutSummary.stamp(summary.name()), summary.threadId());
        }
        for (String name : folder.names()) {
            if (Folder.PROSE.contains(name) || name.startsWith(Folder.SKILLS) || name.startsWith(Folder.NOTES)) {
                String file = folder.qualified(name);
                for (Line line : folder.file(name).lines()) {
                    if (line.source().contains(".md")
                            || !ThreadIds.in(line.source()).isEmpty()) {
                        scan(file, line);
                    }
                }
            }
        }
    }

    private void scan(String file, Line line) {
        for (String name : Pointer.namesIn(line, Pointer.FOLDER)) {
            String actual = threadByFile.get(name);
            String claimed = new Pointer(line, name).claimedThread();
            if (actual == null) {
                missingSummaries.add(new Missing(file, line.number(), Folder.SUMMARIES + name));
            } else if (!claimed.isEmpty() && !actual.isEmpty() && !claimed.equals(actual)) {
                wrongIds.add(new WrongId(file, line.number(), name, claimed, actual));
            }
        }
        for (String name : Pointer.namesIn(line, "ad_hoc/notes")) {
            if (!folder.has(Folder.NOTES + name)) {
                missingNotes.add(new Missing(file, line.number(), Folder.NOTES + name));
            }
        }
        for (String thread : threadsIn(line)) {
            byThread.computeIfAbsent(thread, id -> new ArrayList<>()).add(new Quote(file, line.number(), line.text()));
        }
    }

    /** The threads that a line names: by the name of their summary, with or without its folder, or by id. */
    public Set<String> threadsIn(Line line) {
        String source = line.source();
        Set<String> threads = new HashSet<>();
        List<String> ids = ThreadIds.in(source);
        for (String name : Pointer.namesIn(line, Pointer.FOLDER)) {
            Pointer pointer = new Pointer(line, name);
            ids.remove(pointer.claimedThread());
            threads.add(threadOf(pointer));
        }
        for (int at = source.indexOf('T', 10); at >= 0; at = source.indexOf('T', at + 1)) {
            if (source.startsWith("-", at + 9)) {
                threads.add(threadByStamp.getOrDefault(RolloutSummary.stamp(source.substring(at - 10) + " "), ""));
            }
        }
        threads.addAll(ids);
        threads.remove("");
        return threads;
    }

    /** The thread that a pointer leads to, or empty. */
    public String threadOf(Pointer pointer) {
        String thread = threadByFile.getOrDefault(
                pointer.file(), threadByStamp.getOrDefault(RolloutSummary.stamp(pointer.file()), ""));
        return thread.isEmpty() ? pointer.claimedThread() : thread;
    }

    public List<Quote> to(String threadId) {
        return byThread.getOrDefault(threadId, List.of());
    }

    /** Every id that a line refers to, whether or not the store has that thread. */
    public Set<String> threadIds() {
        return Collections.unmodifiableSet(byThread.keySet());
    }

    public List<WrongId> wrongIds() {
        return List.copyOf(wrongIds);
    }

    public List<Missing> missingSummaries() {
        return List.copyOf(missingSummaries);
    }

    public List<Missing> missingNotes() {
        return List.copyOf(missingNotes);
    }
}
