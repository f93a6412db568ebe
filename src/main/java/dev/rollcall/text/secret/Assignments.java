package dev.rollcall.text.secret;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Values given to a name that means a secret, in shell, {@code .env}, JSON, YAML, XML, code, flags and prose. */
final class Assignments {
    private static final List<String> CHINESE_NAMES = List.of("密码", "密钥", "口令", "令牌");
    private static final int LONGEST_NAME = 96;
    private static final Pattern FILE_AND_LINE = Pattern.compile("\\.[a-z]{1,5}:\\d{1,6}\\W");

    /** What stands between a name and its value. The group that matches tells the form. */
    private static final Pattern LINK = Pattern.compile(
            "(?:"
                    + "(?<pair>[\"']?,?\\s{1,40}[\"']?value[\"']? ?[:=] ?|[\"'],[\"']value[\"']:)"
                    + "|(?<block>:[ ]{1,4}[|>][+-]?\\r?\\n[ ]{1,40})"
                    + "|(?<tight>=(?![=> \\t]))"
                    + "|(?:: ?&?[a-zA-Z]{3,9})?[\"'`]?\\]?\\*{0,2}[ \\t]{0,40}(?<spaced>:=|=>|[?:]?=(?!=))[ \\t]{0,40}"
                    + "|[\"'`]?\\*{0,2}[ \\t]{0,8}(?<colon>:(?!:)|：)(?:\\*\\*(?= ))?(?:\\s{1,40}(?=[\"'][^\\n\"']{1,256}[\"'](?!:))|[ \\t]{0,40})"
                    + "|(?<tag>>)(?=[^<\\s]{1,256}</)"
                    + "|(?<loose>(?:[\"'], ?|\\(| (?:\\|\\||\\?\\?) )(?=[\"'])| \\| | --body | is:? | ?[是为] ?|[ \\t]{1,8}(?!-)))");

    private Assignments() {}

    static void find(String text, char[] chars, List<Secret> found) {
        Matcher link = LINK.matcher(text);
        for (int at = 0, hint; (hint = nextHint(chars, at)) < chars.length; ) {
            int start = hint;
            while (start > at && isNamePart(chars[hint]) && isNamePart(chars[start - 1])) {
                start--;
            }
            at = hint;
            while (at < chars.length && isNamePart(chars[at])) {
                at++;
            }
            Sensitivity name = Sensitivity.POSSIBLE;
            if (at == start) {
                at += 2; // A Chinese name.
            } else if (!isKeyByContext(text, start, at)) {
                name = Sensitivity.of(text.substring(Math.max(start, at - LONGEST_NAME), at));
            }
            if (name != Sensitivity.NONE && link.region(at, text.length()).lookingAt()) {
                Value value = Value.at(text, link.end(), form(text, start, at, link));
                if (value.isSecretFor(name) && !isFileAndLine(text, start, at)) {
                    at = value.end();
                    found.add(new Secret(SecretKind.SECRET_ASSIGNMENT, value.start(), at));
                }
            }
        }
    }

    static boolean isSecret(String name, String value) {
        Sensitivity sensitivity =
                nextHint(name.toCharArray(), 0) < name.length() ? Sensitivity.of(name) : Sensitivity.NONE;
        return sensitivity != Sensitivity.NONE
                && Value.at('"' + value.replace('"', '\''), 0, Value.Form.CODE).isSecretFor(sensitivity);
    }

    /** A bare "key" is an everyday name, except in a URL's query or as in "the API key". */
    private static boolean isKeyByContext(String text, int from, int to) {
        return to - from == 3
                && text.regionMatches(true, from, "key", 0, 3)
                && (text.startsWith("?", from - 1)
                        || text.startsWith("&", from - 1)
                        || text.regionMatches(true, from - 4, "api ", 0, 4));
    }

    /** Where a word that may name a secret next starts, or the end. It spares most names the split into words. */
    private static int nextHint(char[] chars, int from) {
        for (int at = from; at < chars.length - 1; at++) {
            int second = chars[at + 1] | 0x20;
            int third = at + 2 < chars.length ? chars[at + 2] | 0x20 : 0;
            boolean hint = switch (chars[at] | 0x20) {
                case 'p' ->
                    second == 'w'
                            || (second == 'a' && (third == 's' || third == 't'))
                            || (second == 's' && third == 'k');
                case 's' -> (second == 'e' && third == 'c') || (second == 'i' && third == 'g');
                case 't' -> second == 'o' && third == 'k';
                case 'k' -> second == 'e' && third == 'y';
                case 'a' -> second == 'u' && third == 't';
                case 'c' -> second == 'r' && third == 'e';
                default -> chars[at] > 0x4e00 && CHINESE_NAMES.contains(new String(chars, at, 2));
            };
            if (hint) {
                return at;
            }
        }
        return chars.length;
    }

    /** As in {@code auth_test.go:48}. */
    private static boolean isFileAndLine(String text, int nameStart, int nameEnd) {
        return FILE_AND_LINE
                .matcher(text)
                .region(Math.max(nameStart, nameEnd - 6), Math.min(text.length(), nameEnd + 9))
                .find();
    }

    private static Value.Form form(String text, int nameStart, int nameEnd, Matcher link) {
        String name = text.substring(nameStart, nameEnd);
        boolean flag = name.startsWith("-");
        boolean variable = name.equals(name.toUpperCase(Locale.ROOT));
        if (link.start("block") >= 0) {
            return Value.Form.BLOCK;
        } else if (link.start("loose") >= 0) {
            return Value.Form.PROSE;
        } else if (link.start("tag") >= 0 || link.start("pair") >= 0) {
            return Value.Form.SHELL;
        } else if (link.start("tight") >= 0 && (flag || variable)) {
            return Value.Form.SHELL;
        }
        return link.start("spaced") < 0 && startsLine(text, nameStart) ? Value.Form.LINE : Value.Form.CODE;
    }

    private static boolean startsLine(String text, int at) {
        int floor = Math.max(0, at - LONGEST_NAME);
        while (at > floor && " \t-+".indexOf(text.charAt(at - 1)) >= 0) {
            at--;
        }
        return at == 0 || text.charAt(at - 1) == '\n';
    }

    private static boolean isNamePart(char c) {
        return (c >= 'a' && c <= 'z') || Words.isLetterOrDigit(c) || c == '_' || c == '-' || c == '.';
    }
}
