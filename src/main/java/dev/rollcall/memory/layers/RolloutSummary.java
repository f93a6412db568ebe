package dev.rollcall.memory.layers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.memory.prose.Document;
import java.util.HashMap;
import java.util.Map;

/**
 * A file in {@code rollout_summaries}: a header of {@code name: value} lines, then the thread's summary.
 *
 * @param title its first heading, or empty
 */
public record RolloutSummary(String name, Map<String, String> header, String title, Document content) {
    /** The length of {@code 2027-01-01T18-09-38-4tt0}, which follows from the thread's id. A slug may come after it. */
    private static final int STAMP = 24;

    private static final int HEAD_BYTES = 2048;

    public static RolloutSummary of(String name, Document content) {
        String head = new String(content.bytes(), 0, Math.min(HEAD_BYTES, content.bytes().length), UTF_8);
        Map<String, String> header = new HashMap<>();
        int from = content.hasByteOrderMark() ? 1 : 0;
        for (String line = lineAt(head, from);
                line.indexOf(':') > 0 && !line.startsWith("#");
                line = lineAt(head, from)) {
            int colon = line.indexOf(':');
            header.putIfAbsent(
                    line.substring(0, colon), line.substring(colon + 1).strip());
            from += line.length() + 1;
        }
        int heading = head.startsWith("# ") ? 0 : head.indexOf("\n# ") + 1;
        return new RolloutSummary(
                name,
                header,
                !head.startsWith("# ", heading) ? "" : lineAt(head, heading + 2).strip(),
                content);
    }

    private static String lineAt(String text, int from) {
        int end = text.indexOf('\n', from);
        return from >= text.length() ? "" : text.substring(from, end < 0 ? text.length() : end);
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
