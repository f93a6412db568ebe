package dev.rollcall.text.secret;

import java.util.Locale;

/** What a possible secret looks like. Where two findings start together, the kind listed first names them. */
public enum SecretKind {
    PRIVATE_KEY,
    GITHUB_TOKEN,
    ANTHROPIC_KEY,
    OPENAI_KEY,
    AWS_KEY,
    GOOGLE_KEY,
    SLACK_TOKEN,
    STRIPE_KEY,
    SERVICE_TOKEN,
    JWT,
    BEARER_TOKEN,
    URL_CREDENTIALS,
    SECRET_ASSIGNMENT;

    /** The name shown to users, such as {@code github-token}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
