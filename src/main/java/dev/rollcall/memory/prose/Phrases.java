package dev.rollcall.memory.prose;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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

    private static final Map<String, List<String>> BY_FIRST_WORD = new HashMap<>();

    static {
        for (String phrase : SHORTER.keySet()) {
            BY_FIRST_WORD
                    .computeIfAbsent(phrase.substring(0, phrase.indexOf(' ')), word -> new ArrayList<>())
                    .add(phrase);
        }
    }

    private Phrases() {}

    static String shorten(String text) {
        StringBuilder shorter = new StringBuilder(text.length());
        int at = 0;
        while (at < text.length()) {
            int end = wordEnd(text, at);
            String word = text.substring(at, end);
            String phrase = phraseAt(text, at, word);
            if (phrase != null) {
                String words = requireNonNull(SHORTER.get(phrase));
                boolean capital = Character.isUpperCase(word.charAt(0));
                shorter.append(capital ? Character.toUpperCase(words.charAt(0)) + words.substring(1) : words)
                        .append(' ');
                end = at + phrase.length();
            } else if (end == text.length()) {
                shorter.append(word);
            } else if (!word.equals("the") || text.length() < LONG_LINE) {
                shorter.append(word).append(' ');
            }
            at = end + 1;
        }
        return shorter.toString();
    }

    private static @Nullable String phraseAt(String text, int at, String firstWord) {
        for (String phrase : BY_FIRST_WORD.getOrDefault(firstWord.toLowerCase(Locale.ROOT), List.of())) {
            if (text.regionMatches(true, at, phrase, 0, phrase.length())
                    && text.startsWith(" ", at + phrase.length())) {
                return phrase;
            }
        }
        return null;
    }

    /** The next space outside code and quotations. One of those that is never closed runs to the end. */
    private static int wordEnd(String text, int from) {
        int at = text.charAt(from) == '\'' ? Math.max(from, text.indexOf('\'', from + 1)) : from;
        for (char c; at < text.length() && (c = text.charAt(at)) != ' '; at++) {
            if (c == '`' || c == '"' || c == '“') {
                String close = c == '“' ? "”" : text.startsWith("``", at) ? "``" : String.valueOf(c);
                int end = text.indexOf(close, at + close.length());
                at = end < 0 ? text.length() - 1 : end + close.length() - 1;
            }
        }
        return at;
    }
}
