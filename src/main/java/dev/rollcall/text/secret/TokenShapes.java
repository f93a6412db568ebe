package dev.rollcall.text.secret;

import static dev.rollcall.text.secret.SecretKind.ANTHROPIC_KEY;
import static dev.rollcall.text.secret.SecretKind.AWS_KEY;
import static dev.rollcall.text.secret.SecretKind.BEARER_TOKEN;
import static dev.rollcall.text.secret.SecretKind.GITHUB_TOKEN;
import static dev.rollcall.text.secret.SecretKind.GOOGLE_KEY;
import static dev.rollcall.text.secret.SecretKind.JWT;
import static dev.rollcall.text.secret.SecretKind.OPENAI_KEY;
import static dev.rollcall.text.secret.SecretKind.PRIVATE_KEY;
import static dev.rollcall.text.secret.SecretKind.SECRET_ASSIGNMENT;
import static dev.rollcall.text.secret.SecretKind.SERVICE_TOKEN;
import static dev.rollcall.text.secret.SecretKind.SLACK_TOKEN;
import static dev.rollcall.text.secret.SecretKind.STRIPE_KEY;
import static dev.rollcall.text.secret.SecretKind.URL_CREDENTIALS;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Secrets that are known by their own shape.
 *
 * <p>A pattern is tried only where one of its anchors occurs, and its first group is the secret. Every unbounded
 * repeat is possessive and ends a match, after which the search goes on, so no text is read twice without bound.
 */
final class TokenShapes {
    private static final String WORD_START = "(?:(?<![A-Za-z0-9])|(?<=%[0-9A-F]{2})|(?<=[0-9\\[]m))";

    private static final List<Shape> SHAPES = List.of(
            literal(GITHUB_TOKEN, "(gh[pousr]_[A-Za-z0-9]{12}\\w*+)", "ghp_", "gho_", "ghu_", "ghs_", "ghr_"),
            literal(GITHUB_TOKEN, "(github_pat_\\w{20,}+)", "github_pat_"),
            literal(ANTHROPIC_KEY, "(sk-ant-[\\w-]{12,}+)", "sk-ant-"),
            literal(OPENAI_KEY, "(sk-[a-zA-Z]++-[\\w-]{12,}+)", "sk-proj-", "sk-svcacct-", "sk-admin-"),
            token(OPENAI_KEY, WORD_START + "(sk-[\\w-]{20,}+)", "sk-"),
            token(AWS_KEY, "(?<![A-Z])(A[A-Z]{3}[A-Z0-9]{16,}+)", "AKIA", "ASIA", "ABIA", "ACCA"),
            // The secret half of a key pair has no prefix: it is known by following its id.
            token(AWS_KEY, "(?s)\\w{20}.{1,80}?(?<![\\w/+])((?![0-9a-f]{40})[\\w/+]{40})(?![\\w/+])", "AKIA", "ASIA"),
            literal(
                    GOOGLE_KEY,
                    "((?:AIza|GOCSPX-|ya29\\.(?:c\\.)?|1//0)[\\w-]{20,}+)",
                    "AIza",
                    "GOCSPX-",
                    "ya29.",
                    "1//0"),
            literal(SLACK_TOKEN, "((?:xoxe\\.)?(?:xox[a-z]|xapp)-[A-Za-z0-9-]{10,}+)", "xox", "xapp-"),
            literal(SLACK_TOKEN, "hooks\\.slack\\.com/[a-z]{1,12}/([\\w/]{16,}+)", "hooks.slack.com/"),
            literal(STRIPE_KEY, WORD_START + "([sr]k_(?:live|test|prod)_\\w{10,}+)", "sk_", "rk_"),
            literal(STRIPE_KEY, "(whsec_[\\w+/=]{16,}+)", "whsec_"),
            literal(SERVICE_TOKEN, "((?:glpat-|pypi-AgE|dckr_pat_)[\\w-]{20,}+)", "glpat-", "pypi-AgE", "dckr_pat_"),
            token(
                    SERVICE_TOKEN,
                    WORD_START + "([a-z]{2,5}[_-][A-Za-z0-9]{30,}+)",
                    "npm_",
                    "hf_",
                    "gsk_",
                    "xai-",
                    "shpat_"),
            token(
                    SERVICE_TOKEN,
                    WORD_START + "(?=[\\w.-]{0,40}?[A-Za-z0-9]{20})([\\w.=-]{32,}+)",
                    "lin_api_ dop_v1_ sbp_ hvs. pplx- r8_ ntn_ ATATT3 glsa_ glrt- tskey- figd_ PMAK- dapi sntrys_ tvly- nvapi-"
                            .split(" ", -1)),
            token(SERVICE_TOKEN, "/api/webhooks/\\d{6,24}/([\\w-]{20,}+)", "/api/webhooks/"),
            token(SERVICE_TOKEN, "/bot\\d{6,12}:([\\w-]{20,}+)", "/bot"),
            token(SERVICE_TOKEN, "(SG\\.[\\w-]{16,32}\\.[\\w-]{16,}+)", "SG."),
            literal(
                    JWT,
                    "(eyJ[\\w-]{6,}+\\.[\\w-]*+\\.[\\w.-]*+(?<!\\.)|eyJ[\\w-]{6,}+\\.[\\w-]{2,}+(?:\\.[\\w-]++)?)|eyJ[\\w-]*+",
                    "eyJ"),
            token(BEARER_TOKEN, "\\w{6}(?:[ \\t]{1,8}|%20)([\\w.~+/|:-]{7,}[\\w/+]=*+)", "Bearer", "bearer", "BEARER"),
            literal(BEARER_TOKEN, "Bearer ([\\w-]{20,}+)", "Bearer "),
            token(PRIVATE_KEY, "(AGE-SECRET-KEY-1[A-Z0-9]{20,}+)", "AGE-SECRET-KEY-1"),
            token(PRIVATE_KEY, "Private-Lines: \\d{1,3}\\s{1,4}([\\w+/=\\r\\n]{16,}+)", "Private-Lines: "),
            literal(
                    BEARER_TOKEN,
                    "(?i)\\w{12}[\"']?\\]? ?[:=,] ?[\"']?(?:basic|bearer|token|apikey) ([\\w.~+/=-]{6,}+)",
                    "uthorization",
                    "UTHORIZATION"),
            literal(URL_CREDENTIALS, "://([^\\s/:\"'<>\\[]{0,256}+:[^\\s/\"<>]{1,2048})@(?=[\\w\\[$<{/])", "://"),
            literal(URL_CREDENTIALS, "://([\\w.%-]{1,64}+:(?!\\d{1,5}/)[\\w+/=%-]{4,256}+)@(?=\\w)", "://"),
            token(URL_CREDENTIALS, "://([\\w%-]{16,256}+):?@(?=\\w)", "://"),
            literal(
                    SECRET_ASSIGNMENT,
                    "curl [^\\n]{0,256}?(?<= )(?:-u ?|--user[ =])[\"']?[\\w.@-]{1,64}:([^\\s\"']++)",
                    "curl "),
            literal(
                    SECRET_ASSIGNMENT,
                    "(?:mysql|sshpass)[^\\n|;&]{0,128}? -p(?:(?<=sshpass -p) )?[\"']?([^\\s\"']{4,}+)",
                    "mysql",
                    "sshpass"),
            literal(
                    SECRET_ASSIGNMENT,
                    "(?:redis-cli[^\\n|;&]{0,128}? -a|(?:docker login|twine upload)[^\\n|;&]{0,128}? -p) [\"']?([^\\s\"']{4,}+)",
                    "redis-cli",
                    "docker login",
                    "twine upload"),
            literal(SECRET_ASSIGNMENT, "IDENTIFIED BY '([^'\\n]{4,256})'", "IDENTIFIED BY '"),
            token(SECRET_ASSIGNMENT, "ookie: ([\\w.-]{1,64}=[^\\r\\n\"'\\\\]{12,}+)", "ookie: "));

    /** The anchors by their first two characters, so that one pass over a text finds them all. */
    private static final @Nullable Anchor[] ANCHORS = new Anchor[1 << 14];

    private static final int ANCHOR_COUNT = indexAnchors();

    private record Anchor(
            String text, Shape shape, int number, @Nullable Anchor next) {}

    private TokenShapes() {}

    private static int indexAnchors() {
        int count = 0;
        for (Shape shape : SHAPES) {
            for (String anchor : shape.anchors) {
                int slot = slot(anchor.charAt(0), anchor.charAt(1));
                ANCHORS[slot] = new Anchor(anchor, shape, count++, ANCHORS[slot]);
            }
        }
        return count;
    }

    private static int slot(char first, char second) {
        return (first & 0x7f) << 7 | (second & 0x7f);
    }

    static void find(String text, char[] chars, List<Secret> found) {
        int[] consumed = new int[ANCHOR_COUNT];
        for (int at = 0; at < chars.length - 1; at++) {
            for (Anchor anchor = ANCHORS[slot(chars[at], chars[at + 1])]; anchor != null; anchor = anchor.next) {
                if (at >= consumed[anchor.number] && text.startsWith(anchor.text, at)) {
                    consumed[anchor.number] = anchor.shape.match(text, at, found);
                }
            }
        }
    }

    /** A generated value: one that reads as words is a name or prose. */
    private static Shape token(SecretKind kind, String regex, String... anchors) {
        return new Shape(kind, regex, true, anchors);
    }

    /** A value that counts however it reads, because of its prefix or its place, unless it is a placeholder. */
    private static Shape literal(SecretKind kind, String regex, String... anchors) {
        return new Shape(kind, regex, false, anchors);
    }

    private static final class Shape {
        private final SecretKind kind;
        private final String regex;
        private final boolean generated;
        private final String[] anchors;
        /** Compiled on first use: most texts hold no anchor, and start-up counts. */
        private volatile @Nullable Pattern pattern;

        Shape(SecretKind kind, String regex, boolean generated, String[] anchors) {
            this.kind = kind;
            this.regex = regex;
            this.generated = generated;
            this.anchors = anchors;
        }

        /** Returns how far the text is used up. */
        int match(String text, int at, List<Secret> found) {
            Matcher matcher = pattern().matcher(text).useTransparentBounds(true);
            if (!matcher.region(at, text.length()).lookingAt()) {
                return at;
            }
            if (matcher.start(1) >= 0 && isSecret(matcher.group(1))) {
                found.add(new Secret(kind, matcher.start(1), matcher.end(1)));
            }
            return matcher.end();
        }

        private boolean isSecret(String value) {
            if (value.contains(Secrets.MARK) && value.endsWith("]")) {
                return false;
            }
            return generated ? !Words.isWordy(value) : !Words.isPlaceholder(value.substring(value.indexOf(':') + 1));
        }

        private Pattern pattern() {
            Pattern compiled = pattern;
            if (compiled == null) {
                compiled = Pattern.compile(regex);
                pattern = compiled;
            }
            return compiled;
        }
    }
}
