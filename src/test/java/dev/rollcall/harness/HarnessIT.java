package dev.rollcall.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judge of the other integration tests can tell a sound session from a broken one. */
class HarnessIT {
    @TempDir
    Path root;

    @Test
    void aRecordedThreadIsListedShownAndSentAgain() throws Exception {
        try (var codex = new RealCodex(root)) {
            String thread;
            try (var server = codex.appServer()) {
                thread = server.startThread();
                server.turn(thread, "Add them up", Reply.run("expr 20 + 22"), Reply.say("It is 42."));
                assertEquals(thread, Trees.text(server.picker().get(0), "id"));
            }
            RealCodex.Resumed resumed = codex.resume(thread);
            assertEquals(new AppServer.Screen(List.of("Add them up"), List.of("It is 42.")), resumed.screen());
            assertEquals(List.of("It is 42."), resumed.request().messages("assistant"));
            assertTrue(
                    resumed.request().outputs().get(0).endsWith("42\n"),
                    resumed.request().outputs()::toString);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'\"type\":\"reasoning\"', '\"type\":\"unheard_of\"', without its reasoning",
        "'\"id\":\"msg_', '\"id\":\"msg_0', is not followed by",
        "'\"encrypted_content\":\"', '\"encrypted_content\":\"AAAA', did not issue",
    })
    void anEditedHistoryIsRefused(String from, String to, String fault) throws Exception {
        try (var codex = new RealCodex(root)) {
            String thread;
            Path rollout;
            try (var server = codex.appServer()) {
                thread = server.startThread("historyMode", "legacy");
                server.turn(thread, "Hello", Reply.say("Hi."));
                rollout = Path.of(Trees.text(server.picker().get(0), "path"));
            }
            Files.writeString(rollout, Files.readString(rollout).replace(from, to));
            AssertionError refusal = assertThrows(AssertionError.class, () -> codex.resume(thread));
            assertTrue(refusal.getMessage().contains(fault), refusal.getMessage());
        }
    }
}
