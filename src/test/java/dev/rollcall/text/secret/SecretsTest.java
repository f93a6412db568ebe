package dev.rollcall.text.secret;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.json.Json;
import dev.rollcall.text.secret.SeededSecrets.Seed;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @Test
    void findsEachKindAndRemovesItsValueAtAnyDepthOfEscaping() {
        for (int round = 0; round < 300; round++) {
            for (Seed seed : SeededSecrets.generate(round)) {
                String text = "Before.\n" + seed.text() + "\nAfter.";
                assertEquals(
                        seed.kind(),
                        Secrets.find(text).stream()
                                .findFirst()
                                .map(Secret::kind)
                                .orElse(null),
                        text);
                for (int depth = 0; depth < 3; depth++, text = Json.of(text).toString()) {
                    String clean = Secrets.redact(text);
                    assertFalse(clean.contains(seed.value()), clean);
                    assertTrue(clean.contains("Before.") && clean.contains("After."), clean);
                    assertEquals(List.of(), Secrets.find(clean), clean);
                    assertTrue(depth == 0 || Json.tryParse(clean).isString(), clean);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            DB_PASSWORD=hunter2 ./run          | DB_PASSWORD=[REDACTED:secret-assignment] ./run
            password: correct horse battery    | password: [REDACTED:secret-assignment]
            {"password": "a \\"quoted\\" one"} | {"password": "[REDACTED:secret-assignment]"}
            set password=swordfish first       | set password=[REDACTED:secret-assignment] first
            password: SuperSecretPassword      | password: [REDACTED:secret-assignment]
            token: "supersecretvalue"          | token: "[REDACTED:secret-assignment]"
            PGPASSWORD=letmein psql            | PGPASSWORD=[REDACTED:secret-assignment] psql
            https://dev:sesame@example.com/a   | https://[REDACTED:url-credentials]@example.com/a
            curl -u dev:sesame example.com     | curl -u dev:[REDACTED:secret-assignment] example.com
            """)
    void removesPasswordsThatPeopleChoose(String text, String expected) {
        assertEquals(expected, Secrets.redact(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docker login -u dev -p %s example.com",
                "redis-cli -h db -a %s ping",
                "https://example.com/a?X-Amz-Signature=%s",
                "https://example.com/maps?key=%s",
                "os.getenv(\"DB_PASSWORD\", \"%s\")",
                "process.env.API_KEY || '%s'",
                "pool.setPassword(\"%s\");",
                "CREATE USER app IDENTIFIED BY '%s';",
                "gh secret set DEPLOY_KEY --body %s",
                "https://example.com/api/webhooks/123456789012/%s",
                "https://example.com/bot123456789:%s/getMe",
                "| password | %s |",
                "The API key is `%s`.",
                "Try tskey-auth-%s now"
            })
    void removesAGeneratedValueInALessUsualPlace(String form) {
        String value = "q7Zk" + "2Xv9Lw4R".repeat(3);

        assertFalse(Secrets.redact(form.formatted(value)).contains(value));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fields = [\"password\", \"username\"]",
                "| token | The lexer's next word |",
                "The API key is missing; see /search?key=created_at",
                "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
                "thread 019cb95c-bd13-7c41-8e02-1f5c65c87188",
                "String token = lexer.nextToken();",
                "password = os.environ[\"DB_PASSWORD\"]",
                "const apiKey = process.env.OPENAI_API_KEY;",
                "export API_TOKEN=$API_TOKEN",
                "token: ${{ secrets.GITHUB_TOKEN }}",
                "def login(password: str, token: Optional[str] = None):",
                "if (password == null) return;",
                "max_tokens=4096",
                "internal/auth/auth.go:166:func Resolve() {",
                "def login(self, passwd=None):",
                "auth = base64.b64encode(pair).decode()",
                "PASSWORD_FILE=/run/secrets/db",
                "Use Bearer authentication for the task-queue-worker-configuration",
                "git@github.com:acme/shop.git and https://example.com:8080/a@b",
                "postgres://app:${DB_PASSWORD}@db/shop",
                "if (pem.startsWith(\"-----BEGIN PRIVATE KEY-----\")) {",
                "Fix the password reset: the token expires too early."
            })
    void leavesHashesIdsCodeAndProseAlone(String text) {
        assertEquals(List.of(), Secrets.find(text));
    }

    /** The limit only tells linear from quadratic time, which would take hours here. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a",
                "\\",
                "eyJ",
                "sk-",
                "://a:",
                "password=",
                "token: ",
                "Bearer ",
                "AKIA",
                "curl ",
                "redis-cli ",
                "dapi",
                "secret: |\n ",
                "-----BEGIN PRIVATE KEY-----"
            })
    void repeatedTextDoesNotStallIt(String unit) {
        String text = unit.repeat(1_000_000 / unit.length());
        assertTimeoutPreemptively(
                Duration.ofMinutes(1), () -> assertEquals(List.of(), Secrets.find(Secrets.redact(text))));
    }
}
