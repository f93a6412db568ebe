package dev.rollcall.text.secret;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How strongly a name says that its value is a secret. */
enum Sensitivity {
    NONE,
    /** Also an everyday name, like {@code auth}: only a value that looks generated counts. */
    POSSIBLE,
    /** Like {@code token}: a long literal counts too. */
    LIKELY,
    /** Like {@code DB_PASSWORD}: any literal counts. */
    CERTAIN;

    private static final List<String> CERTAIN_ENDINGS =
            List.of("password", "passwd", "passphrase", "secret", "apikey", "secretkey", "accesskey", "privatekey");
    private static final Set<String> POSSIBLE_WORDS = Set.of(
            "pass",
            "pwd",
            "pw",
            "auth",
            "authorization",
            "credential",
            "credentials",
            "secrets",
            "pat",
            "sig",
            "signature",
            "psk");
    /** Words that make a key or token a credential, where a sort key or a lexer's token is none. */
    private static final Set<String> QUALIFIERS = Set.of(
            "api",
            "access",
            "secret",
            "private",
            "signing",
            "encryption",
            "account",
            "license",
            "master",
            "client",
            "auth",
            "app",
            "service",
            "session",
            "refresh",
            "bearer",
            "bot",
            "deploy",
            "subscription",
            "role",
            "admin");
    /** Words after which the value is about the secret, as in {@code PASSWORD_FILE}. */
    private static final Set<String> ABOUT = Set.of(
            "file",
            "path",
            "dir",
            "name",
            "id",
            "ids",
            "url",
            "uri",
            "endpoint",
            "type",
            "kind",
            "count",
            "length",
            "len",
            "limit",
            "budget",
            "usage",
            "size",
            "ttl",
            "expiry",
            "expires",
            "timeout",
            "field",
            "label",
            "header",
            "prefix",
            "pattern",
            "regex",
            "env",
            "var",
            "ref",
            "arn",
            "mode",
            "method",
            "policy",
            "enabled",
            "required",
            "error",
            "message",
            "prompt",
            "min",
            "max",
            "sock",
            "host",
            "user",
            "provider",
            "version",
            "assignment",
            "hash",
            "algorithm",
            "at",
            "ms",
            "seconds",
            "index",
            "rate");

    static Sensitivity of(String name) {
        List<String> words = Words.split(name);
        boolean variable = name.equals(name.toUpperCase(Locale.ROOT));
        for (int at = words.size() - 1; at >= 0 && !ABOUT.contains(words.get(at)); at--) {
            Sensitivity found = of(words.get(at), at == 0 ? "" : words.get(at - 1), variable);
            if (found != NONE) {
                return at == words.size() - 1 || variable ? found : POSSIBLE;
            }
        }
        return NONE;
    }

    private static Sensitivity of(String word, String before, boolean variable) {
        for (String ending : CERTAIN_ENDINGS) {
            if (word.endsWith(ending)) {
                return CERTAIN;
            }
        }
        if (word.endsWith("token")) {
            return QUALIFIERS.contains(before) || variable ? CERTAIN : LIKELY;
        }
        if (word.equals("key")) {
            boolean open = before.isEmpty() || before.equals("public") || before.equals("cache");
            return QUALIFIERS.contains(before) ? CERTAIN : variable && !open ? POSSIBLE : NONE;
        }
        if (word.equals("pass") || word.equals("pwd")) {
            return variable && !before.isEmpty() ? CERTAIN : LIKELY;
        }
        return POSSIBLE_WORDS.contains(word) ? POSSIBLE : NONE;
    }
}
