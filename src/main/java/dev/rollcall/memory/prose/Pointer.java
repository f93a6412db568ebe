package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.List;

/**
 * A line that names a rollout summary: {@code - rollout_summaries/NAME.md (cwd=..., thread_id=..., a remark)}.
 *
 * @param file the summary's name, without its folder
 */
public record Pointer(Line line, String file) {
    public static final String FOLDER = "rollout_summaries";
    public static final String THREAD_ID = "thread_id";

    /** What Windows may put before a path. */
    public static final String EXTENDED_PATH = "\\\\?\\";

    /** The details that Codex copies from the header of a summary. */
    static final List<String> DETAILS = List.of("cwd", "rollout_path", "updated_at", THREAD_ID);

    public static List<Pointer> in(Document document) {
        List<Pointer> pointers = new ArrayList<>();
        for (Line line : document.lines()) {
            for (String file : namesIn(line, FOLDER)) {
                pointers.add(new Pointer(line, file));
            }
        }
        return pointers;
    }

    /** The Markdown files that a line names inside a folder. Patterns and placeholders are not names. */
    public static List<String> namesIn(Line line, String folder) {
        String source = line.source();
        List<String> names = new ArrayList<>();
        for (int at = source.indexOf(folder); at >= 0; at = source.indexOf(folder, at + 1)) {
            int from = at + folder.length() + 1;
            int to = source.startsWith("/", from - 1) || source.startsWith("\\", from - 1) ? from : source.length();
            while (to < source.length() && !source.startsWith(".md", to) && isNamePart(source.charAt(to))) {
                to++;
            }
            if (to > from && source.startsWith(".md", to)) {
                names.add(source.substring(from, to) + ".md");
            }
        }
        return names;
    }

    private static boolean isNamePart(char c) {
        return Character.isLetterOrDigit(c) || "-_.+:".indexOf(c) >= 0;
    }

    /** The id that the line gives for its thread, which may be wrong, or empty. */
    public String claimedThread() {
        int at = line.source().indexOf(THREAD_ID + "=", line.source().indexOf(file));
        int from = at + THREAD_ID.length() + 1;
        int next = line.source().indexOf(FOLDER, line.source().indexOf(file));
        return at >= 0 && (next < 0 || at < next) && ThreadIds.isAt(line.source(), from)
                ? line.source().substring(from, from + ThreadIds.LENGTH)
                : "";
    }

    /** The value of one of the details in brackets, or empty. A path may itself hold commas and brackets. */
    public static String detail(String source, String name) {
        int at = Math.max(source.indexOf("(" + name + "="), source.indexOf(", " + name + "="));
        if (at < 0) {
            return "";
        }
        int from = source.indexOf('=', at) + 1;
        int to = source.length();
        for (String other : DETAILS) {
            int next = source.indexOf(", " + other + "=", from);
            to = next < 0 ? to : Math.min(to, next);
        }
        if (to == source.length()) {
            int comma = source.indexOf(", ", from);
            to = comma >= 0 ? comma : source.lastIndexOf(')');
        }
        return to < from ? "" : source.substring(from, to);
    }

    /** The line without one of its details. */
    static String without(String source, String name) {
        String detail = name + "=" + detail(source, name);
        return detail.endsWith("=")
                ? source
                : source.replace(" (" + detail + ")", "")
                        .replace("(" + detail + ", ", "(")
                        .replace(", " + detail, "");
    }
}
