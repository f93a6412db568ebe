package dev.rollcall.handoff;

import static dev.rollcall.handoff.Desk.assertFails;
import static dev.rollcall.handoff.Desk.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A task's way from one checkout to another. */
class JourneyTest {
    private static final String DRAFT =
            "{\"goal\": \"Round the total\", \"nextActions\": [\"Test 0.005\"], \"files\": [\"cart.py\"]}";

    @TempDir
    Path root;

    private Desk sender;
    private Desk receiver;

    @BeforeEach
    void twoCheckouts() throws IOException {
        sender = new Desk(root.resolve("sender")).pushedTo(root.resolve("shop.git"));
        receiver = new Desk(root.resolve("receiver")).clonedFrom(root.resolve("shop.git"));
    }

    @Test
    void travelsToAFreshCloneAndThenDrifts() throws IOException {
        assertFalse(sender.save(DRAFT).ok().contains("WARNING"));
        String zip = root.resolve("task.zip").toString();
        assertEquals(
                "Exported: " + zip + "\n",
                sender.handoff("export", "--out", zip).ok());
        assertEquals("Valid: true\n", receiver.handoff("verify", zip).ok());
        assertHas(receiver.handoff("import", zip, "--activate").ok(), "Round the total", "Drift: none");
        assertEquals("Valid: true\n", receiver.handoff("verify").ok());
        assertEquals("", receiver.git("status", "--porcelain"));
        assertHas(receiver.handoff("resume", "--print-prompt").ok(), "No drift", "1. Test 0.005", "hidden reasoning");

        receiver.git("switch", "-qc", "rounding");
        receiver.commit("web/package-lock.json", "{ }");
        receiver.write("notes 日本.txt", "new");
        JsonNode drift = receiver.handoff("status", "--json").json().get("drift");
        assertEquals(1, drift.get("commitsSince").asInt());
        assertTrue(drift.get("otherBranch").asBoolean());
        assertEquals(
                "[\"notes 日本.txt\",\"web/package-lock.json\"]",
                drift.get("changedFiles").toString());
        assertHas(
                receiver.handoff("resume").ok(),
                "Test 0.005",
                "rounding here, main in the handoff",
                "1 commit since",
                "Dependencies differ");
    }

    @Test
    void namesWorkThatStaysBehindUntilTheReceiverHasIt() throws IOException {
        sender.commit("tax.py", "rate = 1\n");
        sender.write("cart.py", "stashed");
        sender.git("stash", "-q");
        sender.write("draft.py", "private body");
        Files.delete(sender.file("cart.py"));
        String[] work = {"WARNING", "2 uncommitted files: cart.py", "draft.py", "1 unpushed commit", "Change tax.py"};
        assertHas(sender.save(DRAFT).ok(), work);
        assertHas(sender.handoff("export", "--out", "../task.zip").ok(), work);
        assertHas(Files.readString(sender.current("HANDOFF.md")).split("## Goal", 2)[0], work);
        assertHas(sender.handoff("status").ok(), "Drift: none");

        byte[] zip = sender.export();
        String all = Desk.unzip(zip).toString();
        assertHas(all, "1 stashed change");
        assertFalse(all.contains("private body") || all.contains(root.toString()), all);
        String arrival = receiver.piped(zip, "import", "-", "--activate").ok();
        assertHas(arrival, work);
        assertHas(arrival, "Unknown commit");

        sender.git("add", "-A");
        sender.git("commit", "-qm", "The rest");
        sender.git("push", "-q", "origin", "main");
        receiver.git("fetch", "-q");
        assertHas(receiver.handoff("status").ok(), "1 commit behind", "1 unpushed commit");
        receiver.git("merge", "-q", "origin/main");
        assertEquals(
                0,
                receiver.handoff("status", "--json")
                        .json()
                        .at("/drift/missingWork")
                        .size());
    }

    @Test
    void exportNamesWorkThatCameAfterTheSave() throws IOException {
        sender.save(DRAFT).ok();
        sender.write("late.py", "");
        Sandbox.Result export = sender.handoff("export", "--out", "../task.zip");
        assertHas(export.ok(), "WARNING", "late.py");
        assertHas(export.err(), "Save it again");
    }

    @Test
    void keepsEarlierAndInactiveHandoffs() {
        sender.save("{\"goal\": \"First\"}").ok();
        byte[] first = sender.export();
        sender.save("{\"goal\": \"Second\"}").ok();
        String kept =
                sender.piped(first, "import", "-", "--json").json().get("path").asString();
        assertHas(sender.handoff("status").ok(), "Goal: Second", "2 snapshots");
        assertHas(sender.handoff("resume", kept).ok(), "Goal: First");
        sender.handoff("import", kept, "--activate").ok();
        assertHas(sender.handoff("status").ok(), "Goal: First", "3 snapshots");
    }

    @Test
    void worksOutsideGit() throws IOException {
        Desk plain = new Desk(root.resolve("plain"));
        assertHas(plain.handoff("status").ok(), "No active handoff");
        assertFails(1, "There is no handoff", plain.handoff("verify"));
        plain.write("cart.py", "one");
        plain.save(DRAFT).ok();
        assertHas(plain.handoff("status").ok(), "Valid: true", "Drift: none");
        plain.write("cart.py", "two");
        assertHas(plain.handoff("status").ok(), "1 changed file: cart.py");
        sender.save(DRAFT).ok();
        assertHas(plain.piped(sender.export(), "import", "-").ok(), "not a Git checkout");
    }

    @Test
    void saysSoWhenGitCannotBeAsked() throws IOException {
        Files.delete(sender.file("../bin/git"));
        assertHas(sender.save(DRAFT).err(), "could not be checked: git is not on PATH");
        sender.handoff("verify").ok();
    }

    @Test
    void worksBeforeTheFirstCommitAndOnADetachedHead() throws IOException {
        Desk fresh = new Desk(root.resolve("fresh"));
        fresh.git("init", "-q");
        assertTrue(fresh.save(DRAFT, "--json")
                .json()
                .at("/state/environment/git/commit")
                .isNull());
        fresh.commit("cart.py", "one");
        assertHas(fresh.handoff("status").ok(), "1 commit since");
        sender.git("switch", "-q", "--detach");
        assertTrue(sender.save(DRAFT, "--json")
                .json()
                .at("/state/environment/git/branch")
                .isNull());
    }

    @Test
    void initIsPrivateAndAddsOneLineToGitignore() throws IOException {
        sender.write(".gitignore", "build\r\ndist");
        assertHas(sender.handoff("init").ok(), "Initialized .codex-handoff");
        sender.handoff("init", "--hooks", "none").ok();
        assertEquals("build\r\ndist\r\n.codex-handoff/\r\n", Files.readString(sender.file(".gitignore")));
        sender.save(DRAFT).ok();
        try (Stream<Path> stored = Files.walk(sender.file(".codex-handoff"))) {
            for (Path path : stored.toList()) {
                assertTrue(
                        PosixFilePermissions.toString(Files.getPosixFilePermissions(path))
                                .endsWith("------"),
                        path::toString);
            }
        }
    }

    @Test
    void leavesOthersFilesAlone() throws IOException {
        Path foreign = sender.write(".codex-handoff/current/manifest.json", "{}");
        assertFails(3, "Another tool wrote this", sender.save(DRAFT));
        assertEquals("{}", Files.readString(foreign));

        Files.createSymbolicLink(receiver.file(".codex-handoff"), root);
        assertFails(3, "is a link", receiver.save(DRAFT));
        Files.delete(receiver.file(".codex-handoff"));
        receiver.save(DRAFT).ok();
        assertFails(3, "not an earlier export", receiver.handoff("export", "--out", "cart.py"));
        receiver.handoff("export", "--out", "again.zip").ok();
        receiver.handoff("export", "--out", "again.zip").ok();
    }

    @Test
    void anExportIsPrivateWhateverItReplaces() throws IOException {
        Path zip = Files.setPosixFilePermissions(
                sender.write("../task.zip", ""), PosixFilePermissions.fromString("rw-r--r--"));
        sender.save(DRAFT).ok();
        sender.handoff("export", "--out", zip.toString()).ok();

        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(zip)));
    }

    @Test
    void showsButDoesNotVouchForAnotherToolsBundle() throws IOException {
        for (String name :
                "HANDOFF.md state.json events.jsonl decisions.md next-actions.md environment.json manifest.sha256"
                        .split(" ", -1)) {
            sender.write(
                    ".codex-handoff/current/" + name,
                    name.endsWith(".md") ? "Fix the cart\nDB_PASSWORD=sesame1" : "{}");
        }
        assertFails(1, "not verified", sender.handoff("verify"));
        assertFails(1, "HANDOFF.md:2: holds a possible secret", sender.handoff("verify"));
        assertHas(sender.handoff("resume").ok(), "Fix the cart", "DB_PASSWORD=[REDACTED");
    }
}
