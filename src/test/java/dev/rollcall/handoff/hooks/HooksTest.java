package dev.rollcall.handoff.hooks;

import static dev.rollcall.handoff.Desk.assertFails;
import static dev.rollcall.handoff.Desk.assertHas;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.handoff.Desk;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Folder;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Trees;
import dev.rollcall.json.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HooksTest {
    private static final String THEIRS = "{\"hooks\":[{\"type\":\"command\",\"command\":\"lint\"}]}";
    private static final String FILE = "../.codex/hooks.json";

    private Desk desk;

    @BeforeEach
    void project(@TempDir Path home) throws IOException {
        desk = new Desk(home);
    }

    @Test
    void installingTwiceAndUninstallingGivesTheSameHooksBack() throws IOException {
        String before = "{\"description\":\"mine\",\"hooks\":{\"Stop\":[" + THEIRS + "]}}";
        Path file = desk.write(FILE, "\uFEFF" + before);
        assertHas(desk.handoff("hooks", "install").ok(), "Installed hooks");
        assertFalse(
                desk.handoff("hooks", "install", "--json").json().get("changed").asBoolean());
        assertHas(desk.handoff("hooks", "status").ok(), "user  installed", "repo  not installed");
        assertEquals(Trees.parse(THEIRS), Trees.parse(Files.readString(file)).at("/hooks/Stop/0"));
        desk.handoff("hooks", "uninstall").ok();
        assertEquals(Trees.parse(before), Trees.parse(Files.readString(file)));
    }

    @Test
    void aLaterHookKeepsItsPosition() throws IOException {
        desk.handoff("init", "--hooks", "repo").ok();
        Path file = desk.file(".codex/hooks.json");
        Json document = Json.read(file);
        Json stop = document.get("hooks").get("Stop");
        Files.writeString(
                file,
                document.replace(stop, Json.array(stop.first(), Json.tryParse(THEIRS)))
                        .toString());
        for (String verb : List.of("uninstall", "install")) {
            desk.handoff("hooks", verb, "--scope", "repo").ok();
            var groups = Trees.parse(Files.readString(file)).at("/hooks/Stop");
            assertEquals(2, groups.size());
            assertEquals(Trees.parse(THEIRS), groups.get(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".codex", ".codex/hooks.json"})
    void aCheckoutsLinkCannotSendThemToAnotherFile(String link) throws IOException {
        Path other = desk.write("../other/settings.json", "{}");
        Files.createDirectories(desk.file(link).getParent());
        Files.createSymbolicLink(desk.file(link), link.endsWith(".json") ? other : other.getParent());

        assertFails(3, "leads out of the project", desk.handoff("hooks", "install", "--scope", "repo"));
        assertEquals("{}", Files.readString(other));
        assertFalse(Files.exists(other.resolveSibling("hooks.json")));
    }

    @Test
    void followsRollcallToANewPlace() throws IOException {
        desk.handoff("hooks", "install").ok();
        String installed = Files.readString(desk.file(FILE));
        desk.write(FILE, installed.replace("rollcall handoff", "/old/rollcall handoff"));
        desk.handoff("hooks", "install").ok();
        assertEquals(installed, Files.readString(desk.file(FILE)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{broken", "[]", "{\"hooks\": {\"Stop\": 1}}"})
    void leavesAFileThatItDoesNotUnderstand(String text) throws IOException {
        Path file = desk.write(FILE, text);
        assertFails(1, "hooks.json", desk.handoff("hooks", "install"));
        assertEquals(text, Files.readString(file));
    }

    @Test
    void recordsNoContentAndSaveFoldsTurnsIntoMilestones() throws IOException {
        record(payload("Stop"));
        assertFalse(Files.exists(desk.file(".codex-handoff")));
        desk.handoff("init").ok();
        for (String event : List.of("SessionStart", "PostToolUse", "PostToolUse", "Stop", "private")) {
            record(payload(event));
        }
        record("not JSON");
        assertFalse(Files.readString(desk.file(".codex-handoff/spool.jsonl")).contains("private"));
        desk.save("{\"goal\": \"One\"}").ok();
        desk.save("{\"goal\": \"Two\"}").ok();
        List<Json> events = Folder.read(desk.current("")).lines(Bundle.EVENTS);
        assertEquals(
                List.of("sessionStarted", "turn", "saved", "saved"),
                events.stream().map(event -> event.get("event").text()).toList());
        assertEquals("{\"Bash\":2}", events.get(1).get("tools").toString());
    }

    @Test
    void theSpoolIsBounded() throws IOException {
        desk.handoff("init").ok();
        Spool spool = new Spool(Project.around(desk.file("")).storage());
        for (int call = 0; call < 10_000; call++) {
            spool.add(Json.tryParse(payload("PostToolUse")), Instant.EPOCH);
        }
        long bytes = Stream.of(desk.file(".codex-handoff").toFile().listFiles())
                .mapToLong(File::length)
                .sum();
        assertTrue(bytes > Spool.LARGEST_FILE && bytes < 2 * Spool.LARGEST_FILE + 1000, bytes + " bytes");
    }

    private static String payload(String event) {
        return Trees.object(
                        "hook_event_name",
                        event,
                        "session_id",
                        "private-session",
                        "turn_id",
                        "private-turn",
                        "tool_name",
                        "Bash",
                        "tool_response",
                        "private")
                .toString();
    }

    private void record(String payload) {
        assertEquals(new Sandbox.Result(0, "", ""), desk.piped(payload.getBytes(UTF_8), "hooks", "record"));
    }
}
