package dev.rollcall.memory.layers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.memory.prose.Document;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** {@code raw_memories.md}, cut at its {@code ## Thread} lines. Without a section it is what Codex would render. */
public final class RawMemories {
    private static final String HEADING = "## Thread `";
    private static final String INTRODUCTION = "Merged stage-1 raw memories (stable ascending thread-id order):";
    private static final String VACANT = "No raw memories yet.";

    // One character for each byte, so that cutting cannot change any.
    private final String preamble;
    private final Map<String, String> sections;

    private RawMemories(String preamble, Map<String, String> sections) {
        this.preamble = preamble;
        this.sections = sections;
    }

    public static RawMemories of(Document file) {
        String octets = new String(file.bytes(), ISO_8859_1);
        Map<String, String> sections = new LinkedHashMap<>();
        int first = nextSection(octets, 0);
        for (int from = first; from < octets.length(); ) {
            int to = nextSection(octets, from);
            int id = from + HEADING.length();
            String key = octets.substring(id, octets.indexOf('`', id));
            sections.put(key, sections.getOrDefault(key, "").concat(octets.substring(from, to)));
            from = to;
        }
        return new RawMemories(octets.substring(0, first), sections);
    }

    /** A thread's own text may quote such a heading, so the line after it must be Codex's too. */
    private static int nextSection(String octets, int after) {
        for (int at = octets.indexOf(HEADING, after + 1); at >= 0; at = octets.indexOf(HEADING, at + 1)) {
            int close = octets.indexOf('`', at + HEADING.length());
            if (octets.charAt(at - 1) == '\n'
                    && close > 0
                    && octets.startsWith("updated_at:", octets.indexOf('\n', close) + 1)) {
                return at;
            }
        }
        return octets.length();
    }

    public Set<String> threadIds() {
        return Collections.unmodifiableSet(sections.keySet());
    }

    public Document section(String threadId) {
        return Document.of(sections.getOrDefault(threadId, "").getBytes(ISO_8859_1));
    }

    public Document without(Set<String> threadIds) {
        Map<String, String> left = new LinkedHashMap<>(sections);
        left.keySet().removeAll(threadIds);
        return render(left);
    }

    /** This file with the sections that an edit removed or added, where nobody has written them since. */
    public Document merge(RawMemories base, RawMemories edited) {
        Map<String, String> merged = new TreeMap<>(sections);
        base.sections.forEach((id, text) -> {
            if (!edited.sections.containsKey(id)) {
                merged.remove(id, text);
            }
        });
        edited.sections.forEach((id, text) -> {
            if (!base.sections.containsKey(id)) {
                merged.putIfAbsent(id, text);
            }
        });
        return render(merged);
    }

    private Document render(Map<String, String> kept) {
        String newline = preamble.contains("\r\n") ? "\r\n" : "\n";
        String head = kept.isEmpty() == sections.isEmpty()
                ? preamble
                : kept.isEmpty()
                        ? preamble.replace(INTRODUCTION + newline, VACANT)
                        : preamble.replace(VACANT, INTRODUCTION + newline);
        return Document.of((head + String.join("", kept.values())).getBytes(ISO_8859_1));
    }
}
