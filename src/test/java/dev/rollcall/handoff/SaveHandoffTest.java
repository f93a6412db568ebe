package dev.rollcall.handoff;

import static dev.rollcall.handoff.Desk.assertFails;
import static dev.rollcall.handoff.Desk.assertHas;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rollcall.harness.Sandbox;
import dev.rollcall.json.Json;
import dev.rollcall.text.secret.SecretKind;
import dev.rollcall.text.secret.SeededSecrets;
import dev.rollcall.text.secret.SeededSecrets.Seed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SaveHandoffTest {
    private Desk desk;

    @BeforeEach
    void project(@TempDir Path home) throws IOException {
        desk = new Desk(home);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                        | goal: is required
            {"goal": "  "}                                            | goal: must not be empty
            {"goal": 7}                                               | goal: must be of type string
            {"goal": "a", "goal": "b"}                                | goal: is given twice
            {"goal": "a", "next_actions": []}                         | next_actions: is unknown
            {"goal": "a", "risks": "one"}                             | risks: must be of type array
            {"goal": "a", "files": ["x", {"note": "n"}]}              | files[1].path: is required
            {"goal": "a", "progress": [{"text": "t", "status": "x"}]} | progress[0].status: must be one of
            {"goal": "a",                                             | Not valid JSON
            """)
    void namesTheFieldThatIsWrongAndStoresNothing(String draft, String error) {
        assertFails(1, error, desk.save(draft));
        assertFalse(Files.exists(desk.file(".codex-handoff")));
    }

    @Test
    void refusesAnOversizedDraftAndAnUnclearSource() {
        assertFails(3, "at most 4 MiB", desk.save("{\"goal\": \"" + "a".repeat(5 << 20) + "\"}"));
        assertFails(2, "Give one of", desk.handoff("save"));
    }

    @Test
    void readsADraftAsWindowsSavesItAndMakesPathsPortable() throws IOException {
        desk.write(
                "draft.json",
                "\uFEFF{\r\n\"goal\": \"See " + desk.file("../notes.txt") + "\\r\\n\\u001b[31mnow\",\r\n\"files\": [\""
                        + desk.file("src/a.py") + "\"]}");
        JsonNode task =
                desk.handoff("save", "--draft", "draft.json", "--json").json().at("/state/task");
        assertEquals("See ~/notes.txt\nnow", task.get("goal").asString());
        assertEquals("src/a.py", task.at("/files/0/path").asString());
    }

    @Test
    void keepsTheFirstPromptAndPatchOfAVeryLongSessionAndSaysWhatItSkipped() throws IOException {
        Tape tape = new Tape(desk, Tape.Format.CODE_MODE)
                .user("Port it")
                .patch("*** Add File: first.go\n+x")
                .answer("Begun");
        for (int turn = 0; turn < 1100; turn++) {
            tape.user("continue").run("cat a", 0, "").run("go test", turn, "").answer("Step " + turn);
        }
        String saved =
                desk.handoff("save", "--from", tape.write(), "--json").json().toString();
        assertHas(saved, "Port it", "first.go", "\"exitCode\":1099", "Step 1099", "Before turn 101");
    }

    @Test
    void takesAnInterviewsAnswersFromAPipe() {
        desk.piped("Round it\nParsed\nSummed\n\n\n\n\nTest it\n".getBytes(UTF_8), "save", "--interactive")
                .ok();
        assertHas(desk.handoff("resume", "--print-prompt").ok(), "> Round it", "- Parsed\n- Summed", "1. Test it");
        assertFails(1, "goal is required", desk.handoff("save", "--interactive"));
    }

    @Test
    void noSeededSecretInAnyFieldReachesAnExport() throws IOException {
        for (Seed seed : SeededSecrets.generate(1)) {
            Json text = Json.of("plain " + Json.of(seed.text()) + "\n" + seed.text());
            String printed =
                    desk.save("""
                    {"goal": @, "instructions": [@], "progress": [@], "decisions": [{"text": @, "reason": @}],
                     "validation": [{"text": @, "command": @}], "risks": [@], "nextActions": [{"text": @}],
                     "files": [{"path": @, "note": @}], "unknowns": [@]}""".replace("@", text.toString()), "--json").ok();
            String all = printed + Desk.unzip(desk.export());
            assertHas(all, "plain ", "[REDACTED:");
            assertFalse(all.contains(seed.value()), seed.text());
        }
    }

    @Test
    void exportNamesAPlantedSecretButNeverShowsIt() throws IOException {
        Seed seed = SeededSecrets.generate(2).stream()
                .filter(each -> each.kind() == SecretKind.GITHUB_TOKEN)
                .findFirst()
                .orElseThrow();
        assertFalse(desk.save("{\"goal\": " + seed.text() + "}").err().contains(seed.value()));
        desk.save("{\"goal\": \"Plant here\"}").ok();
        desk.forge("state.json", text -> text.replace("here", seed.text()));
        desk.forge("HANDOFF.md", text -> text.replace("here", seed.text()));
        Sandbox.Result refusal = desk.handoff("export", "--out", "out.zip");
        assertFails(3, "state.json, field goal: holds a possible secret (github-token)", refusal);
        assertFalse(refusal.toString().contains(seed.value()) || Files.exists(desk.file("out.zip")));

        assertHas(desk.handoff("import", ".codex-handoff/current", "--activate").err(), "removed on import");
        assertFalse(Desk.unzip(desk.export()).toString().contains(seed.value()));
    }
}
