package dev.rollcall.memory.layers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Splice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code raw_memories.md}, cut at its {@code ## Thread} lines. Without a section it is what Codex would render. */
public final class RawMemories {
    private static final String HEADING = "## Thread `";
    private static final String INTRODUCTION = "Merged stage-1 raw memories (stable ascending thread-id order):";
    private static final String VACANT = "No raw memories yet.";

    private record Section(String threadId, Document file, int from, int to) {
        void addTo(Splice splice) {
            splice.add(file.bytes(), from, to);
        }
    }

    private final Document file;
    private final List<Section> sections = new ArrayList<>();
    private final Map<String, List<Section>> byThread = new HashMap<>();

    private RawMemories(Document file) {
        this.file = file;
    }

    public static RawMemories of(Document file) {
        RawMemories raw = new RawMemories(file);
        int end = file.bytes().length;
        for (int index = file.lineCount() - 2; index >= 0; index--) {
            String id = file.bytes()[file.start(index)] == '#' ? raw.threadAt(index) : null;
            if (id != null) {
                raw.sections.add(new Section(id, file, file.start(index), end));
                end = file.start(index);
            }
        }
        Collections.reverse(raw.sections);
        for (Section section : raw.sections) {
            raw.byThread
                    .computeIfAbsent(section.threadId(), id -> new ArrayList<>(1))
                    .add(section);
        }
        return raw;
    }

    /** A thread's own text may quote such a heading, so the line after it must be Codex's too. */
    private @Nullable String threadAt(int index) {
        String line = file.line(index).text();
        int close = line.indexOf('`', HEADING.length());
        return line.startsWith(HEADING)
                        && close > 0
                        && file.line(index + 1).text().startsWith("updated_at:")
                ? line.substring(HEADING.length(), close)
                : null;
    }

    public Document file() {
        return file;
    }

    public Set<String> threadIds() {
        return Collections.unmodifiableSet(byThread.keySet());
    }

    public Document section(String threadId) {
        Splice text = new Splice();
        byThread.getOrDefault(threadId, List.of()).forEach(section -> section.addTo(text));
        return Document.of(text.toBytes());
    }

    public Document without(Set<String> threadIds) {
        List<Section> left = new ArrayList<>(sections);
        return left.removeIf(section -> threadIds.contains(section.threadId())) ? render(left) : file;
    }

    /** This file with the sections that an edit removed or added, where nobody has written them since. */
    public Document merge(RawMemories base, RawMemories edited) {
        List<Section> merged = new ArrayList<>(sections);
        merged.removeIf(section -> !edited.threadIds().contains(section.threadId())
                && section(section.threadId()).equals(base.section(section.threadId())));
        for (Section section : edited.sections) {
            if (!base.threadIds().contains(section.threadId()) && !threadIds().contains(section.threadId())) {
                merged.add(section);
            }
        }
        merged.sort(Comparator.comparing(Section::threadId));
        return render(merged);
    }

    private Document render(List<Section> kept) {
        int end = sections.isEmpty() ? file.bytes().length : sections.getFirst().from();
        // One character for each byte, so that the replacement changes no other.
        String preamble = new String(file.bytes(), 0, end, ISO_8859_1);
        String introduction = INTRODUCTION + file.newline();
        if (kept.isEmpty() != sections.isEmpty()) {
            preamble = kept.isEmpty() ? preamble.replace(introduction, VACANT) : preamble.replace(VACANT, introduction);
        }
        Splice text = new Splice().add(preamble.getBytes(ISO_8859_1));
        kept.forEach(section -> section.addTo(text));
        return Document.of(text.toBytes());
    }
}
