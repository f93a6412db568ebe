package dev.rollcall.handoff;

import static dev.rollcall.handoff.Desk.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.harness.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Holds version 1.0 of the format still. The first release wrote these files, which must never be edited: a project's
 * storage with a spool and snapshots, and an export with a session.
 */
class FirstReleaseTest {
    private static final Path SAMPLES =
            Path.of("src/test/resources/handoff-1.0").toAbsolutePath();

    private Desk desk;

    @BeforeEach
    void storedByTheFirstRelease(@TempDir Path home) throws IOException {
        desk = new Desk(home);
        try (Stream<Path> files = Files.walk(SAMPLES)) {
            for (Path file : files.toList()) {
                Files.copy(file, desk.file(".codex-handoff").resolve(SAMPLES.relativize(file)));
            }
        }
    }

    @Test
    void everyBundleIsValidAndLeavesAsItCame() throws IOException {
        JsonNode snapshots = desk.handoff("status", "--json").json().get("snapshots");
        assertEquals(3, snapshots.size());
        assertHas(desk.handoff("resume", "--print-prompt").ok(), "22 uncommitted files: 資料1.txt", "Round the sum");

        for (JsonNode name : snapshots) {
            Path folder = SAMPLES.resolve("snapshots").resolve(name.asString());
            assertEquals(
                    "Valid: true\n", desk.handoff("verify", folder.toString()).ok());
            desk.handoff("import", folder.toString(), "--activate").ok();
            Map<String, String> exported = Desk.unzip(desk.export());
            assertEquals(7, exported.size());
            for (Map.Entry<String, String> file : exported.entrySet()) {
                assertEquals(Files.readString(folder.resolve(file.getKey())), file.getValue());
            }
        }
    }

    @Test
    void theNextSaveKeepsItsMilestonesAndItsSpool() throws IOException {
        String earlier = Files.readString(desk.current("events.jsonl"));
        desk.save("{\"goal\": \"Go on\"}").ok();

        assertHas(Files.readString(desk.current("events.jsonl")), earlier, "\"tools\":{\"apply_patch\":1}");
    }

    @Test
    void anExportArrivesWithAllOfItsSession() throws IOException {
        Path zip = SAMPLES.resolve("task.zip");
        Map<String, String> files = Desk.unzip(Files.readAllBytes(zip));
        assertEquals("Valid: true\n", desk.handoff("verify", zip.toString()).ok());
        desk.handoff("import", zip.toString(), "--activate").ok();

        for (Map.Entry<String, String> file : files.entrySet()) {
            assertEquals(file.getValue(), Files.readString(desk.current(file.getKey())));
        }
        try (Stream<Path> installed = Files.walk(desk.host().codexDir().resolve("sessions"))) {
            Path thread = installed.filter(Files::isRegularFile).findFirst().orElseThrow();
            List<JsonNode> carried = items(files.get("session.jsonl"));
            assertEquals(15, carried.size());
            assertEquals(carried, items(Files.readString(thread)));
        }
    }

    private static List<JsonNode> items(String rollout) {
        return rollout.lines()
                .map(Trees::parse)
                .filter(record -> record.path("type").asString().equals("response_item"))
                .map(record -> record.get("payload"))
                .toList();
    }
}
