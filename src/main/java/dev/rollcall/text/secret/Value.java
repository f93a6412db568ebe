package dev.rollcall.text.secret;

import java.util.regex.Pattern;

/** The value after a sensitive name: where it ends, and whether it is a literal secret or only code or prose. */
final class Value {
    /** How the value was given, which decides what a bare word is taken for. */
    enum Form {
        /** {@code NAME=value} or {@code --name=value}: a literal. */
        SHELL,
        /** {@code name: value} at the start of a line: a literal, unless it reads as code. */
        LINE,
        /** The indented lines after {@code name: |}. */
        BLOCK,
        /** {@code name = value} and the like: a bare word is a variable. */
        CODE,
        /** {@code name value} or {@code name is value}: only what looks generated counts. */
        PROSE
    }

    /** A value is judged by this much of it, so that one which is rejected costs bounded time. */
    private static final int JUDGED = 200;

    private static final Pattern EXPRESSION = Pattern.compile(
            "[&*!@(\\[{]*+([A-Za-z_$][\\w$]*+(?:(?:\\??\\.|->|::)[A-Za-z_]\\w*+)*+)(?:[(\\[<].*|[?!:]?[,;)\\]}.]*+:?)");
    private static final Pattern GENERATED = Pattern.compile("(?=.*[A-Za-z])(?:(?=.*\\d)[!-~]{8,}|[\\w+/=]{20,})");
    private static final Pattern LOCATION = Pattern.compile(
            "(?:~|\\.{0,2})/[a-z.][\\w.-]*+(?:/[\\w.-]*+)*+|/Users/.*|[a-z]++://.*|[\\w./-]++\\.[a-z]{2,4}(?::\\d++)*+");

    /** The usual names of a variable or type that holds a secret. */
    private static final Pattern VARIABLE =
            Pattern.compile("(?i:pass(?:word|wd|phrase)?|secret|(?:api_?)?key|(?:\\w+_)?token|credentials|buffer)"
                    + "|[a-z]++(?:Password|Secret|Token|Key)|Secret(?:Str|String|Key)|[A-Z]++(?:_[A-Z]++)++");

    private final String text;
    private final int start;
    private final char quote;
    private final Form form;

    private Value(String text, int start, char quote, Form form) {
        this.text = text;
        this.start = start;
        this.quote = quote;
        this.form = form;
    }

    static Value at(String text, int at, Form form) {
        if (text.startsWith("b\"", at) || text.startsWith("b'", at) || text.startsWith("$'", at)) {
            at++;
        }
        if (text.startsWith("\"\"\"", at) || text.startsWith("'''", at)) {
            at += 2;
        }
        boolean quoted = at < text.length() && "\"'`".indexOf(text.charAt(at)) >= 0;
        return quoted ? new Value(text, at + 1, text.charAt(at), form) : new Value(text, at, ' ', form);
    }

    int start() {
        return start;
    }

    int end() {
        return form == Form.BLOCK ? blockEnd() : end(text.length());
    }

    boolean isSecretFor(Sensitivity name) {
        int end = end(Math.min(text.length(), start + JUDGED));
        String value = text.substring(start, end);
        if (value.length() < 4 || Words.isPlaceholder(value) || (quote == ' ' && isCode(value, end))) {
            return false;
        }
        if (name == Sensitivity.LIKELY && form != Form.PROSE && value.matches("[\\w-]{12,}")) {
            return !VARIABLE.matcher(value).matches();
        }
        if (name != Sensitivity.CERTAIN || form == Form.PROSE) {
            return GENERATED.matcher(value).matches()
                    && !Words.isWordy(value)
                    && !LOCATION.matcher(value).matches()
                    && (form != Form.PROSE || isDense(value, name));
        }
        if (quote != ' ' && (value.charAt(0) == ' ' || ",;)".indexOf(value.charAt(0)) >= 0) && value.contains(" ")) {
            return false; // The quote closed a string such as "password: ", and what follows is code.
        }
        return form == Form.SHELL || !Words.isWordy(value) || !isLabel(value);
    }

    /** Text about a secret, such as "Enter your password", "Too short." or "OPENAI_API_KEY". */
    private static boolean isLabel(String value) {
        if (!value.contains(" ")) {
            return Character.isUpperCase(value.charAt(0))
                    && VARIABLE.matcher(value).matches();
        }
        return value.endsWith(".")
                || (Character.isUpperCase(value.charAt(0)) && Sensitivity.of(value) != Sensitivity.NONE);
    }

    /** In prose, a version, a hyphenated phrase or a commit after the word "token" is no secret. */
    private static boolean isDense(String value, Sensitivity name) {
        boolean hex = value.matches("[0-9a-f-]+");
        int parts = Words.split(value).size();
        return name == Sensitivity.CERTAIN
                ? value.matches(".*\\d.*") || parts > 5
                : !hex && parts > 5 && !value.matches(".*[(){}=,].*");
    }

    private boolean isCode(String value, int end) {
        int space = value.indexOf(' ');
        String first = space < 0 ? value : value.substring(0, space);
        if (Words.isPlaceholder(first) || Words.split(first).isEmpty()) {
            return true;
        }
        var expression = EXPRESSION.matcher(first);
        if (!expression.matches()) {
            return form != Form.SHELL && first.matches("\\d{1,5}|[\\d_.]+[.,;)][\\d,;)]*|[(\\[{][\"'(\\[{].*");
        }
        String path = expression.group(1);
        boolean call = first.length() > expression.end(1) && "([<".indexOf(first.charAt(expression.end(1))) >= 0;
        if (!Words.isWordy(path)) {
            return false;
        }
        if (call || form == Form.SHELL || form == Form.BLOCK) {
            return call || path.contains(".env");
        }
        boolean punctuated = end < text.length() && ",;)}".indexOf(text.charAt(end)) >= 0;
        if (punctuated
                || !path.equals(first)
                || !path.matches("\\w+")
                || VARIABLE.matcher(path).matches()) {
            return true;
        }
        return form == Form.CODE && text.charAt(start - 1) != '=' && !path.matches("[a-z]{8,}");
    }

    private int end(int limit) {
        int at = start;
        while (at < limit && !endsAt(at)) {
            at += quote != ' ' && text.charAt(at) == '\\' && at + 1 < limit ? 2 : 1;
        }
        while (quote == ' ' && at > start && isTrailing(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private boolean isTrailing(char c) {
        return (" ,;)}".indexOf(c) >= 0 && (c != '}' || text.charAt(start) != '{')) || (c == '.' && form == Form.PROSE);
    }

    private boolean endsAt(int at) {
        char c = text.charAt(at);
        char next = at + 1 < text.length() ? text.charAt(at + 1) : '\n';
        if (c == '\n' || c == '\r') {
            return true;
        } else if (quote != ' ') {
            return c == quote;
        }
        return switch (c) {
            // A YAML value runs to the end of its line, but after a generated one comes prose.
            case ' ' ->
                text.charAt(at - 1) != '\\'
                        && (form != Form.LINE || next == '#' || text.charAt(at - 1) == ',' || !isPhrase(at));
            case '"', '\'', '`' -> at == start || !Words.isLetterOrDigit(next) || text.charAt(at - 1) == '(';
            case '\\' -> "nrt\"\\".indexOf(next) >= 0;
            case '<' -> next == '/';
            case '\t', '，', '。', '；' -> true;
            default -> false;
        };
    }

    private boolean isPhrase(int end) {
        return end - start < JUDGED && text.charAt(start - 1) != '=' && Words.isWordy(text.substring(start, end));
    }

    private int blockEnd() {
        String indent = text.substring(text.lastIndexOf('\n', start), start);
        int end = text.indexOf('\n', start);
        while (end >= 0 && text.startsWith(indent, end)) {
            end = text.indexOf('\n', end + 1);
        }
        return end < 0 ? text.length() : end;
    }
}
