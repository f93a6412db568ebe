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

    private static final Pattern VERBATIM_OR_PHRASE = Pattern.compile(
            "`[^`]*`|\"[^\"]*\"|“[^”]*”|(?<!\\S)(" + String.join("|", SHORTER.keySet()) + ")(?= )",
            Pattern.CASE_INSENSITIVE);

    private Phrases() {}

    static String shorten(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (SHORTER.keySet().stream().noneMatch(lower::contains)) {
            return text;
        }
        return VERBATIM_OR_PHRASE.matcher(text).replaceAll(match -> {
            String phrase = match.group(1);
            if (phrase == null) {
                return Matcher.quoteReplacement(match.group());
            }
            String shorter = SHORTER.getOrDefault(phrase.toLowerCase(Locale.ROOT), phrase);
            return Character.isUpperCase(phrase.charAt(0))
                    ? Character.toUpperCase(shorter.charAt(0)) + shorter.substring(1)
                    : shorter;
        });
    }
}
