package dev.rollcall.memory.prose;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shorter ways to say the same, applied outside code and quotations. */
final class Phrases {
    private static final Map<String, String> SHORTER = Map.ofEntries(
            Map.entry("in order to", "to"),
            Map.entry("due to the fact that", "because"),
            Map.entry("in the event that", "if"),
            Map.entry("at this point in time", "now"),
            Map.entry("for the purpose of", "for"),
            Map.entry("with respect to", "about"),
            Map.entry("with regard to", "about"),
            Map.entry("prior to", "before"),
            Map.entry("is able to", "can"),
            Map.entry("are able to", "can"),
            Map.entry("has the ability to", "can"),
            Map.entry("make sure that", "ensure"),
            Map.entry("as well as", "and"),
            Map.entry("a large number of", "many"),
            Map.entry("on a regular basis", "regularly"),
            Map.entry("for example,", "e.g."),
            Map.entry("it is important to note that", "note that"),
            Map.entry("please note that", "note that"),
            Map.entry("search this first when", "search first when"),
            Map.entry("search this first for", "search first for"),
            Map.entry("use this when", "use when"),
            Map.entry("use it when", "use when"));

    /** A short rule keeps its "the": there is little to gain, and people know their rules by sight. */
    private static final int LONG_LINE = 120;

    private static final Pattern VERBATIM_OR_PHRASE = Pattern.compile(
            "``.*?``|`[^`]*`?|\"[^\"]*\"?|“[^”]*”?|(?<!\\S)'[^']*'|(?<!\\S)(" + String.join("|", SHORTER.keySet())
                    + "|the) ",
            Pattern.CASE_INSENSITIVE);

    private Phrases() {}

    static String shorten(String text) {
        return VERBATIM_OR_PHRASE.matcher(text).replaceAll(match -> {
            String phrase = match.group(1);
            String shorter = phrase == null ? null : SHORTER.get(phrase.toLowerCase(Locale.ROOT));
            if (phrase == null || shorter == null) {
                return "the".equals(phrase) && text.length() >= LONG_LINE
                        ? ""
                        : Matcher.quoteReplacement(match.group());
            }
            boolean capital = Character.isUpperCase(phrase.charAt(0));
            return (capital ? Character.toUpperCase(shorter.charAt(0)) + shorter.substring(1) : shorter) + " ";
        });
    }
}
