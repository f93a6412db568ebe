package dev.rollcall.text.secret;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells names and prose, which people write, from values that were generated or chosen to be hard to guess. */
final class Words {
    private static final int LONGEST_WORD = 15;
    private static final Set<String> KEYWORDS = Set.of(
            "true",
            "false",
            "null",
            "none",
            "nil",
            "undefined",
            "string",
            "str",
            "bytes",
            "number",
            "boolean",
            "bool",
            "text",
            "required",
            "optional",
            "unset",
            "empty",
            "hidden",
            "masked",
            "redacted",
            "include",
            "omit",
            "same-origin",
            "inherit",
            "read",
            "write",
            "await",
            "self",
            "this",
            "unknown",
            "object",
            "missing",
            "todo");
    private static final Set<String> NUMBERED =
            Set.of("base", "b", "sha", "utf", "oauth", "md", "v", "int", "uint", "u", "s");
    private static final Pattern PLACEHOLDER =
            Pattern.compile("\\$[A-Z_][A-Z0-9_]*+(?:\\W.*)?|\\$[a-z_][A-Za-z_.:>-]*+|\\$\\d"
                    + "|[$#%]?\\{[{ ]*+[\\w.$].*\\}.*|\\$[{(].*|\\{\\{.*|<[\\w -]*+>?|<[%?].*|%\\w++%|%\\(?\\w*+\\)?[sv]?|\\[REDACTED.*"
                    + "|[\\w-]{0,12}(?:\\.\\.\\.|…|\\*\\*\\*++)|[xX*•._-]*+|(?i:your[_ -][a-z_ -]++)");

    private Words() {}

    /** Whether {@code value} stands in for a secret: a variable, a template, a mask or a keyword. */
    static boolean isPlaceholder(String value) {
        return KEYWORDS.contains(value.toLowerCase(Locale.ROOT))
                || PLACEHOLDER.matcher(value).matches();
    }

    /** Whether {@code value} reads as words, like {@code newPassword}, {@code config.api_key} or {@code sha256}. */
    static boolean isWordy(String value) {
        List<String> words = split(value);
        int letters = 0;
        int tiny = 0;
        String before = "";
        for (String word : words) {
            if (isDigit(word.charAt(0)) ? word.length() > 3 || !NUMBERED.contains(before) : !isPronounceable(word)) {
                return false;
            }
            letters += word.length();
            tiny += word.length() <= 2 ? 1 : 0;
            before = word;
        }
        // Random mixed case falls into pieces of two or three letters.
        return letters < 8 || (tiny * 2 <= words.size() && (letters < 16 || letters * 2 >= words.size() * 7));
    }

    /** The lower-case words and numbers of a name in snake, kebab, dotted or camel case. */
    static List<String> split(String name) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= name.length(); at++) {
            boolean inside = at < name.length() && isLetterOrDigit(name.charAt(at));
            if (at > start && (!inside || startsWord(name, at))) {
                words.add(name.substring(start, at).toLowerCase(Locale.ROOT));
                start = at;
            }
            if (!inside) {
                start = at + 1;
            }
        }
        return words;
    }

    private static boolean startsWord(String name, int at) {
        char before = name.charAt(at - 1);
        char c = name.charAt(at);
        boolean lowerFollows = at + 1 < name.length() && Character.isLowerCase(name.charAt(at + 1));
        return isDigit(before) != isDigit(c) || (isUpper(c) && (!isUpper(before) || lowerFollows));
    }

    private static boolean isPronounceable(String word) {
        int consonants = 0;
        for (int at = 0; at < word.length() && consonants <= 5; at++) {
            consonants = "aeiouy".indexOf(word.charAt(at)) < 0 ? consonants + 1 : 0;
        }
        return consonants <= 5 && word.length() <= LONGEST_WORD;
    }

    static boolean isLetterOrDigit(char c) {
        return (c >= 'a' && c <= 'z') || isUpper(c) || isDigit(c);
    }

    private static boolean isUpper(char c) {
        return c >= 'A' && c <= 'Z';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
