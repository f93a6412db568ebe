package dev.rollcall.handoff;

import static dev.rollcall.handoff.Desk.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rollcall.harness.AppServer;
import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Reply;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Sshd;
import dev.rollcall.text.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A task that the real Codex began in one home goes on in another. */
class CarriedSessionIT {
    @Test
    void oneLineMovesATaskOverSsh(@TempDir Path root) throws Exception {
        try (RealCodex sender = new RealCodex(Files.createDirectory(root.resolve("sender")));
                RealCodex box = new RealCodex(Files.createDirectory(root.resolve("box")));
                Sshd sshd = new Sshd(box.sandbox())) {
            try (AppServer server = sender.appServer()) {
                server.turn(
                        server.startThread(),
                        "Round the total in 円.",
                        Reply.run("echo DB_PASSWORD=sesame"),
                        Reply.say("It is rounded."));
            }
            Path repo = Files.createDirectory(box.sandbox().project().resolve("repo"));
            box.sandbox().script("rollcall", "exec " + Shell.quote(Sandbox.ROLLCALL) + " \"$@\"");
            List<String> ssh =
                    new ArrayList<>(sshd.command("sh", "-c", "cd repo && rollcall handoff import - --activate"));
            ssh.remove("-tt");
            String export = Shell.quote(Sandbox.ROLLCALL) + " handoff export --with-session last --out -";

            String printed = sender.sandbox()
                    .run("bash", "-o", "pipefail", "-c", export + " | " + Shell.join(ssh))
                    .ok();

            String id = box.sandbox()
                    .rollcall("list", "--json")
                    .json()
                    .findValue("threadId")
                    .asString();
            assertHas(printed, "Goal: Round the total in 円.", "codex resume " + id);
            box.sandbox().rollcall("handoff", "verify", repo.toString()).ok();
            RealCodex.Resumed resumed = box.resume(id);
            assertEquals(List.of("Round the total in 円."), resumed.screen().prompts());
            assertEquals(List.of("It is rounded."), resumed.screen().answers());
            assertHas(resumed.request().body().toString(), "<cwd>" + repo, "DB_PASSWORD=[REDACTED");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void codexListsAndResumesAnImportedSession(boolean compacted, @TempDir Path root) throws Exception {
        String zip = root.resolve("task.zip").toString();
        try (RealCodex sender = new RealCodex(
                Files.createDirectory(root.resolve("sender")), "developer_instructions = \"Sender's rules\"")) {
            Files.writeString(sender.sandbox().project().resolve("AGENTS.md"), "Sender's file");
            sender.sandbox().script("pytest", "echo '1 failed, 4 passed'; exit 3");
            try (AppServer server = sender.appServer()) {
                String thread = server.startThread();
                server.turn(
                        thread,
                        "Round the total.",
                        Reply.patch("*** Begin Patch\n*** Add File: cart.py\n+DB_PASSWORD=sesame\n*** End Patch"),
                        Reply.run("pytest -q"),
                        Reply.say("One test fails."));
                if (compacted) {
                    server.compact(thread);
                }
                server.turn(thread, "Keep the API.", Reply.say("Kept."));
            }
            assertHas(sender.model().requests().get(0).body().toString(), "Sender's rules", "Sender's file");
            sender.sandbox()
                    .rollcall("handoff", "export", "--with-session", "last", "--out", zip)
                    .ok();
        }
        try (RealCodex receiver = new RealCodex(Files.createDirectory(root.resolve("receiver")))) {
            String id = receiver.sandbox()
                    .rollcall("handoff", "import", zip, "--activate", "--json")
                    .json()
                    .get("sessionId")
                    .asString();
            assertHas(
                    receiver.sandbox()
                            .rollcall("handoff", "resume", "--print-prompt")
                            .ok(),
                    "(exit 3): `pytest -q`",
                    "`cart.py`: added");
            try (AppServer server = receiver.appServer()) {
                assertHas(
                        server.picker().toString(),
                        id,
                        "Handoff: Round the total.",
                        receiver.sandbox().project().toString());
            }
            RealCodex.Resumed resumed = receiver.resume(id);
            assertEquals(
                    List.of("Round the total.", "Keep the API."),
                    resumed.screen().prompts());
            assertEquals(List.of("One test fails.", "Kept."), resumed.screen().answers());
            String sent = resumed.request().body().toString();
            assertHas(sent, "Round the total.", "1 failed, 4 passed", "Kept.");
            assertFalse(sent.contains("Sender's")
                    || sent.contains("sesame")
                    || sent.contains(root.resolve("sender").toString()));
        }
    }
}
