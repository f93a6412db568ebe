package dev.rollcall.memory.prose;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line cut into the words that a model may rewrite, and the bullet, label and marks around them that it may not. */
public record Rewording(String lead, String words, String marks) {
    private static final Pattern PARTS = Pattern.compile(
            "(\\s*(?:[-*] |\\d+\\. )?(?:(?:desc|learnings|scope): )?)(.*?)((?: ?\\[(?:Task |also: )[^\\]]*\\]){0,40}\\s*)",
            Pattern.DOTALL);

    public static Rewording of(Line line) {
        return of(line.source());
    }

    private static Rewording of(String text) {
        Matcher parts = PARTS.matcher(text);
        return parts.matches()
                ? new Rewording(parts.group(1), parts.group(2), parts.group(3))
                : new Rewording("", text, "");
    }

    /** A model's answer without the bullet or marks that it may have added, or empty if it would break the file's shape. */
    public String bare(String answer) {
        String text = of(answer.strip()).words();
        boolean shapely =
                text.chars().noneMatch(Character::isISOControl) && !text.startsWith("#") && !Section.isFence(text);
        return shapely && Lossless.isValid(text) ? text : "";
    }

    public String with(String newWords) {
        return lead + newWords + marks;
    }
}
