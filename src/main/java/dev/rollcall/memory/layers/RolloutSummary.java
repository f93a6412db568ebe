package dev.rollcall.memory.layers;

import dev.rollcall.memory.prose.Document;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A file in {@code rollout_summaries}: a header of {@code name: value} lines, then the thread's summary.
 *
 * @param title its first heading, or empty
 */
public record RolloutSummary(String name, Map<String, String> header, String title, int bytes, int tokens) {
    /** The length of {@code 2027-01-01T18-09-38-4tt0}, which follows from the thread's id. A slug may come after it. */
    private static final int STAMP = 24;

    private static final int HEAD_BYTES = 2048;

    public static RolloutSummary of(String name, Document content) {
        Document head = Document.of(Arrays.copyOf(content.bytes(), Math.min(HEAD_BYTES, content.bytes().length)));
        Map<String, String> header = new HashMap<>();
        boolean ended = false;
        String title = "";
        for (int index = 0; index < head.lineCount() && title.isEmpty(); index++) {
            String line = head.line(index).text();
            int colon = line.indexOf(':');
            if (line.startsWith("# ")) {
                title = line.substring(2).strip();
            } else if (colon > 0 && !ended && !line.startsWith("#")) {
                // The value may be a path, in which every kind of space counts.
                header.putIfAbsent(
                        line.substring(0, colon).strip(),
                        head.line(index)
                                .source()
                                .substring(valueAt(line, colon))
                                .strip());
            } else {
                ended = !header.isEmpty();
            }
        }
        return new RolloutSummary(name, header, title, content.bytes().length, content.tokens());
    }

    private static int valueAt(String line, int colon) {
        return line.length() - line.substring(colon + 1).stripLeading().length();
    }

    public String field(String key) {
        return header.getOrDefault(key, "");
    }

    /** The thread's id, or empty in a file that Codex did not write. */
    public String threadId() {
        return field("thread_id");
    }

    public String slug() {
        int end = name.length() - ".md".length();
        return end > STAMP + 1 ? name.substring(STAMP + 1, end) : "";
    }

    /** The part of a summary's name that stays the same when Codex gives the thread a new slug. */
    static String stamp(String name) {
        return name.length() > STAMP && name.charAt(10) == 'T' && name.charAt(19) == '-'
                ? name.substring(0, STAMP)
                : name;
    }
}
