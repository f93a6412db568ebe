package dev.rollcall.text.secret;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Secrets made up at test time, so that none stands in the repository for a scanner to trip over. */
public final class SeededSecrets {
    private static final String UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
    private static final String MIXED = UPPER + "abcdefghijklmnopqrstuvwxyz0189";

    /**
     * One secret in its usual surroundings.
     *
     * @param value the part that must not get out
     */
    public record Seed(SecretKind kind, String text, String value) {}

    private final Random random;
    private final List<Seed> seeds = new ArrayList<>();

    private SeededSecrets(long seed) {
        random = new Random(seed);
    }

    public static List<Seed> generate(long seed) {
        SeededSecrets secrets = new SeededSecrets(seed);
        secrets.addTokens();
        secrets.addAssignments();
        return secrets.seeds;
    }

    private void addTokens() {
        for (String type : List.of("", "RSA ", "OPENSSH ")) {
            String marker = type + "PRIVATE KEY-----";
            add(
                    SecretKind.PRIVATE_KEY,
                    "-----BEGIN " + marker + "\n" + mixed(64) + "\n%s\n-----END " + marker,
                    mixed(64));
        }
        add(SecretKind.PRIVATE_KEY, "-----BEGIN EC PRIVATE" + " KEY-----\n%s\n[output cut]", mixed(64));
        add(SecretKind.BEARER_TOKEN, "curl -H 'Authorization: Bearer %s'", mixed(32));
        add(SecretKind.BEARER_TOKEN, "Authorization: Basic %s==", mixed(26));
        add(SecretKind.JWT, "eyJ" + mixed(17) + ".eyJ" + mixed(40) + ".%s", mixed(43));
        add(SecretKind.GITHUB_TOKEN, "ghp_%s", mixed(36));
        add(SecretKind.GITHUB_TOKEN, "github_pat_" + mixed(22) + "_%s", mixed(59));
        add(SecretKind.OPENAI_KEY, "sk-%s", mixed(48));
        add(SecretKind.OPENAI_KEY, "sk-proj-" + mixed(20) + "_-%s", mixed(100));
        add(SecretKind.ANTHROPIC_KEY, "sk-ant-api03-%s-AA", mixed(90));
        add(SecretKind.AWS_KEY, "AKIA%s", drawn(UPPER, 16));
        add(SecretKind.AWS_KEY, "ASIA" + drawn(UPPER, 16) + " and %s", mixed(20) + "/" + mixed(19));
        add(SecretKind.GOOGLE_KEY, "AIza%s", mixed(35));
        add(SecretKind.SLACK_TOKEN, "xoxb-" + drawn("0123456789", 12) + "-%s", mixed(24));
        add(SecretKind.SLACK_TOKEN, "https://hooks.slack.com/services/T0123/B0456/%s", mixed(24));
        add(SecretKind.STRIPE_KEY, "sk_live_%s", mixed(24));
        add(SecretKind.STRIPE_KEY, "whsec_%s", mixed(32));
        add(SecretKind.SERVICE_TOKEN, "npm_%s", mixed(36));
        add(SecretKind.URL_CREDENTIALS, "postgres://app:%s@db.example.com:5432/shop", mixed(12));
        add(SecretKind.URL_CREDENTIALS, "redis://:%s@cache.example.com", mixed(6) + "@!" + mixed(6));
    }

    private void addAssignments() {
        for (String form : List.of(
                "export DB_PASSWORD=%s",
                "API_TOKEN='%s' make deploy",
                "STRIPE_SECRET=\"%s\"",
                "aws_secret_access_key = %s",
                "{\"client_secret\": \"%s\"}",
                "{\"apiKey\":\"%s\"}",
                "db:\n  password: %s\n  port: 5432",
                "secret: |\n  %s\nnext: 1",
                "- name: DB_PASSWORD\n  value: %s",
                "<password>%s</password>",
                "login --password %s",
                "mysql -u app -p%s shop",
                "the password is %s.",
                "密码：%s")) {
            add(SecretKind.SECRET_ASSIGNMENT, form, mixed(9) + "7" + mixed(10));
        }
    }

    private void add(SecretKind kind, String form, String value) {
        seeds.add(new Seed(kind, form.replace("%s", value), value));
    }

    private String mixed(int length) {
        return drawn(MIXED, length);
    }

    private String drawn(String alphabet, int length) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, alphabet.length()).forEach(index -> text.append(alphabet.charAt(index)));
        return text.toString();
    }
}
