package dev.rollcall.text.secret;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Values given to a name that means a secret, in shell, {@code .env}, JSON, YAML, XML, code, flags and prose. */
final class Assignments {
    /** A cheap test that spares most names the split into words. */
    private static final List<String> HINTS =
            List.of("pass", "pw", "secret", "token", "key", "auth", "credential", "pat", "sig", "psk");

    private static final List<String> CHINESE_NAMES = List.of("密码", "密钥", "口令", "令牌");
    private static final int LONGEST_NAME = 96;

    /** What stands between a name and its value. The group that matches tells the form. */
    private static final Pattern LINK = Pattern.compile("(?:"
            + "(?<pair>[\"']?,?\\s{1,40}[\"']?value[\"']? ?[:=] ?|[\"'],[\"']value[\"']:)"
            + "|(?<block>:[ ]{1,4}[|>][+-]?\\r?\\n[ ]{1,40})"
            + "|(?<tight>=(?![=> \\t]))"
            + "|(?:: ?&?[a-zA-Z]{3,9})?[\"'`]?\\]?\\*{0,2}[ \\t]{0,40}(?<spaced>:=|=>|[?:]?=(?!=))[ \\t]{0,40}"
            + "|[\"'`]?\\*{0,2}[ \\t]{0,8}(?<colon>:(?!:)|：)(?:\\*\\*(?= ))?(?:\\s{1,40}(?=[\"'][^\\n\"']{1,256}[\"'](?!:))|[ \\t]{0,40})"
            + "|(?<tag>>)(?=[^<\\s]{1,256}</)"
            + "|(?<loose> is:? | ?[是为] ?|[ \\t]{1,8}(?!-)))");

    private Assignments() {}

    static void find(String text, List<Secret> found) {
        Matcher link = LINK.matcher(text);
        int at = 0;
        while (at < text.length()) {
            int start = at;
            while (at < text.length() && isNamePart(text.charAt(at))) {
                at++;
            }
            Sensitivity name;
            if (at > start) {
                name = sensitivity(text.substring(Math.max(start, at - LONGEST_NAME), at));
            } else if (text.charAt(at) > 0x4e00
                    && CHINESE_NAMES.contains(text.substring(at, Math.min(at + 2, text.length())))) {
                name = Sensitivity.POSSIBLE;
                at += 2;
            } else {
                at++;
                continue;
            }
            if (name != Sensitivity.NONE && link.region(at, text.length()).lookingAt()) {
                Value value = Value.at(text, link.end(), form(text, start, at, link));
                if (value.isSecretFor(name)) {
                    at = value.end();
                    found.add(new Secret(SecretKind.SECRET_ASSIGNMENT, value.start(), at));
                }
            }
        }
    }

    static boolean isSecret(String name, String value) {
        Sensitivity sensitivity = sensitivity(name);
        return sensitivity != Sensitivity.NONE
                && Value.at('"' + value.replace('"', '\''), 0, Value.Form.CODE).isSecretFor(sensitivity);
    }

    private static Sensitivity sensitivity(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (String hint : HINTS) {
            if (lower.contains(hint)) {
                return Sensitivity.of(name);
            }
        }
        return Sensitivity.NONE;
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
        return Words.isLetterOrDigit(c) || c == '_' || c == '-' || c == '.';
    }
}
