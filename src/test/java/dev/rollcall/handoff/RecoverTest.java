package dev.rollcall.handoff;

import static dev.rollcall.handoff.Desk.assertFails;
import static dev.rollcall.handoff.Desk.assertHas;
import static dev.rollcall.harness.Trees.object;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecoverTest {
    private Desk desk;

    @BeforeEach
    void project(@TempDir Path home) throws IOException {
        desk = new Desk(home);
    }

    @ParameterizedTest
    @EnumSource
    void givesTheVisibleMessagesAlone(Tape.Format format) throws IOException {
        String id = new Tape(desk, format)
                .message("developer", "hidden")
                .user("Read /srv/data/a.csv with DB_PASSWORD=sesame")
                .record(
                        "response_item",
                        object(
                                "type",
                                "reasoning",
                                "summary",
                                List.of(object("type", "summary_text", "text", "hidden"))))
                .run("ls hidden", 0, "hidden")
                .answer("It has 3 rows.")
                .write();
        var messages = desk.handoff("recover", id, "--json").json().get("messages");
        assertEquals(2, messages.size());
        assertEquals(
                "Read /srv/data/a.csv with DB_PASSWORD=[REDACTED:secret-assignment]",
                messages.at("/0/text").asString());
        assertEquals("It has 3 rows.", messages.at("/1/text").asString());

        String list = desk.handoff("recover", "list").ok()
                + desk.handoff("recover", "list", "--json").ok();
        assertHas(list, id, "Read a.csv");
        assertFalse(list.contains("/") || list.contains("sesame"), list);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"type\":\"message\",\"role\":\"user\",\"content\":[{\"type\":\"hologram\",\"text\":\"odd\"}]}",
                "{\"type\":\"message\",\"role\":\"assistant\",\"content\":{\"text\":\"odd\"}}",
                "{\"type\":\"message\",\"role\":\"narrator\",\"content\":[]}",
                "{\"type\":\"message_v2\",\"text\":\"odd\"}"
            })
    void stopsAtAShapeThatItDoesNotKnow(String item) throws IOException {
        String id = new Tape(desk, Tape.Format.LEGACY)
                .user("Before")
                .record("response_item", Trees.parse(item))
                .answer("After")
                .write();
        Sandbox.Result result = desk.handoff("recover", id);
        assertFails(1, "Stopped at line 5", result);
        assertHas(result.out(), "Before");
        assertFalse(result.out().contains("odd") || result.out().contains("After"), result.out());
    }
}
