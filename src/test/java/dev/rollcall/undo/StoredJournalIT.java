package dev.rollcall.undo;

import static dev.rollcall.harness.Account.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Trees;
import dev.rollcall.store.PrivateFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Holds format 1 of the journal still, with what the first release wrote for an archive, unarchive, clone and convert. */
class StoredJournalIT {
    private static final Path STORED = Path.of("src/test/resources/journal-1").toAbsolutePath();
    private static final String ITS_HOME = "/home/dev";

    private Sandbox sandbox;

    @Test
    void everyChangeIsUndone(@TempDir Path root) throws Exception {
        try (RealCodex codex = new RealCodex(root)) {
            sandbox = codex.sandbox();
            restore(codex.home());
            Path converted = sandbox.home().resolve(".claude/projects/-/" + Rollout.id(1) + ".jsonl");
            assertTrue(Files.exists(converted));

            undo("conversion of Prompt 1.1", "2027-01-05T17:56:53.427Z");
            assertFalse(Files.exists(converted));
            assertEquals(2, list().size());

            undo("clone \"Prompt 1.1 (Clone)\"", "2027-01-05T17:56:52.777Z");
            assertEquals(List.of(Rollout.id(1)), list().findValuesAsString("threadId"));

            undo("unarchive \"Prompt 1.1\"", "2027-01-05T17:56:51.569Z");
            assertTrue(list().path(0).path("archived").booleanValue());

            undo("archive \"Prompt 1.1\"", "2027-01-05T17:56:50.065Z");
            assertFalse(list().path(0).path("archived").booleanValue());
            assertHas(sandbox.rollcall("undo").err(), "nothing to undo");
        }
    }

    /** Moves the sample into the sandbox. Its folder is found by today's key, which must therefore be the same. */
    private void restore(Path codexHome) throws Exception {
        sandbox.run("sh", "-ec", "cp -R \"$0/codex/.\" ~/.codex; cp -R \"$0/claude\" ~/.claude", STORED.toString())
                .ok();
        Path from = STORED.resolve("journal").resolve(PrivateFiles.key(Path.of(ITS_HOME, ".codex")));
        Path to = Files.createDirectories(
                sandbox.home().resolve(".local/state/rollcall/journal").resolve(PrivateFiles.key(codexHome)));
        for (String name : from.toFile().list()) {
            String entry = Files.readString(from.resolve(name));
            Files.writeString(
                    to.resolve(name), entry.replace(ITS_HOME, sandbox.home().toString()));
        }
    }

    private void undo(String description, String madeAt) throws Exception {
        JsonNode result = sandbox.rollcall("undo", "--yes", "--json").json();
        assertEquals(description, Trees.text(result, "description"));
        assertEquals(Instant.parse(madeAt), Instant.parse(Trees.text(result, "madeAt")));
    }

    private JsonNode list() throws Exception {
        return sandbox.rollcall("list", "--json").json();
    }
}
