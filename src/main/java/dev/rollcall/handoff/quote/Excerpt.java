package dev.rollcall.handoff.quote;

import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Shortens what is quoted, and says where. */
final class Excerpt {
    private static final int OUTPUT_LINES = 6;
    private static final int OUTPUT_READ = 8000;
    private static final Pattern VERDICT = Pattern.compile(
            "(?i)\\b(?:fail(?:ed|ures?|ing)?|errors?|pass(?:ed|ing)|panic(?:ked)?|ok|success(?:ful)?|ran \\d+)\\b|[a-z]Error\\b|[✗✕×●]");

    private Excerpt() {}

    /** The text, or its start and end. It is redacted first, since a cut could leave half a secret that no scan knows. */
    static String of(String text, int longest) {
        if (text.length() <= longest) {
            return text.strip();
        }
        String clean = Secrets.redact(Cells.clean(text)).strip();
        if (clean.length() <= longest) {
            return clean;
        }
        int head = whole(clean, longest * 2 / 3);
        int tail = whole(clean, clean.length() - longest / 3);
        return clean.substring(0, head) + "\n[" + (tail - head) + " characters left out]\n" + clean.substring(tail);
    }

    /** The lines of a check's output that tell how it went, else its last line. */
    static String ofOutput(String output) {
        List<String> lines = new ArrayList<>();
        String last = "";
        for (String line : Secrets.redact(Cells.clean(tail(output))).split("\n", -1)) {
            last = line.isBlank() ? last : Cells.cut(line, 240);
            if (!line.isBlank() && VERDICT.matcher(last).find()) {
                lines.add(last);
            }
        }
        return lines.isEmpty()
                ? last
                : String.join("\n", lines.subList(Math.max(0, lines.size() - OUTPUT_LINES), lines.size()));
    }

    private static String tail(String output) {
        return output.length() <= OUTPUT_READ
                ? output
                : output.substring(output.lastIndexOf('\n', output.length() - OUTPUT_READ) + 1);
    }

    /** The start of the word at this place, or of the character in a text without spaces. */
    private static int whole(String text, int at) {
        int space = text.lastIndexOf(' ', at);
        if (at - space < 40) {
            return space + 1;
        }
        return Character.isLowSurrogate(text.charAt(at)) ? at - 1 : at;
    }
}
