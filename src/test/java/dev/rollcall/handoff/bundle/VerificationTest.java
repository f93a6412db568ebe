package dev.rollcall.handoff.bundle;

import static dev.rollcall.handoff.Desk.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.handoff.Desk;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerificationTest {
    private Desk desk;

    @BeforeEach
    void saved(@TempDir Path home) throws IOException {
        desk = new Desk(home);
        desk.save("{\"goal\": \"Round the total\", \"decisions\": [\"Half up\"]}")
                .ok();
    }

    @Test
    void detectsAChangeToAnyByteOfAnyFile() throws IOException {
        Bundle good = Folder.read(desk.current("")).withSession(List.of(Json.OBJECT.with("type", "x")));
        assertTrue(Verification.of(good).valid());
        Map<String, byte[]> files = new HashMap<>();
        good.names().forEach(name -> files.put(name, good.bytes(name).clone()));
        assertEquals(8, files.size());
        for (byte[] file : files.values()) {
            for (int at = 0; at < file.length; at++) {
                // These also turn a space into sha256sum's binary mark, and a hex digit into upper case.
                for (int flip : new int[] {0x0a, 0x20}) {
                    file[at] ^= (byte) flip;
                    assertFalse(Verification.of(new Bundle(files, List.of())).intact(), new String(file, UTF_8));
                    file[at] ^= (byte) flip;
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"HANDOFF.md", "decisions.md", "next-actions.md", "environment.json"})
    void aViewMustFollowFromTheStateEvenIfItsHashIsRight(String view) throws IOException {
        desk.forge(view, text -> text + "\n");
        assertFails(1, view + ": differs from what state.json gives", desk.handoff("verify"));
        assertFails(3, view, desk.handoff("resume"));
    }

    @Test
    void acceptsALaterMinorVersionAndRefusesAnotherMajor() throws IOException {
        desk.forge(Bundle.STATE, text -> text.replace("\"1.0\",", "\"1.7\", \"later\": {},"));
        desk.handoff("verify").ok();
        desk.forge(Bundle.STATE, text -> text.replace("1.7", "2.0"));
        assertFails(1, "this release reads 1.x", desk.handoff("verify"));
    }

    @Test
    void namesMissingStrayAndLinkedFiles() throws IOException {
        Files.move(desk.current(Bundle.EVENTS), desk.current("extra"));
        assertFails(1, "events.jsonl: is missing", desk.handoff("verify"));
        assertFails(1, "extra: is not part of a handoff", desk.handoff("verify", "."));
        Files.createSymbolicLink(desk.current(Bundle.EVENTS), desk.current("extra"));
        assertFails(1, "events.jsonl: is not a regular file", desk.handoff("verify", ".codex-handoff"));
    }

    @Test
    void lookingAtTheFolderDoesNotSpoilIt() throws IOException {
        Files.writeString(desk.current(".DS_Store"), "view settings");
        Files.writeString(desk.current(".HANDOFF.md.swp"), "open in an editor");

        assertEquals("Valid: true\n", desk.handoff("verify").ok());
        assertEquals(Set.copyOf(Bundle.REQUIRED), Desk.unzip(desk.export()).keySet());
    }

    @Test
    void namesAChangeThatCannotBeSeen() throws IOException {
        Path brief = desk.current(Bundle.BRIEF);
        String text = Files.readString(brief);

        Files.writeString(brief, text.replace("\n", "\r\n"));
        assertFails(1, "given CRLF line ends", desk.handoff("verify"));
        Files.writeString(brief, "\uFEFF" + text);
        assertFails(3, "given a byte order mark", desk.handoff("resume"));
    }

    @Test
    void namesAPathThatIsOfTheWrongSort() {
        assertFails(1, "The folder holds no handoff", desk.handoff("import", "../bin"));
        assertFails(1, desk.file("../bin") + ": ", desk.handoff("save", "--draft", "../bin"));
    }

    @Test
    void findsASecretThatOnlyItsKeyGivesAway() throws IOException {
        desk.forge(Bundle.EVENTS, text -> text + "{\"db\": {\"password\": \"sesame\"}}\n");
        assertFails(1, "events.jsonl:2, field db.password: holds a possible secret", desk.handoff("verify"));
        assertTrue(Verification.of(Folder.read(desk.current("")).redacted()).valid());
    }
}
