package dev.rollcall.session;

import static dev.rollcall.harness.Trees.object;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The terms of the estimate that do not come from a session's text. */
class EstimateTest {
    @TempDir
    Path home;

    private long tokens(String release, String model, int turns) throws IOException {
        Account user = new Account(home);
        Rollout rollout = new Rollout(1, false, "cli_version", release)
                .turns(turns, 0)
                .record("turn_context", object("model", model));
        rollout.writeTo(user.codex);
        return user.json("info", "last").findValue("estimatedTokens").asLong();
    }

    @Test
    void theBuiltInToolsDependOnTheRelease() throws IOException {
        assertEquals(6400 - 1100, tokens("0.126.0-alpha.8", "gpt-5.4", 1) - tokens("0.77.0", "gpt-5.4", 1));
    }

    @Test
    void onlyNewerModelsStillReadTheReasoningOfEarlierTurns() throws IOException {
        long older = tokens("0.147.0", "gpt-5.5", 11) - tokens("0.147.0", "gpt-5.5", 1);
        long newer = tokens("0.147.0", "gpt-5.6-sol", 11) - tokens("0.147.0", "gpt-5.6-sol", 1);

        assertEquals(10 * 57, newer - older);
    }
}
