package dev.rollcall.clone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Reply;
import dev.rollcall.harness.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real Codex resumes the repaired copy of a session that it recorded itself. */
class RepairIT {
    @TempDir
    Path root;

    @Test
    void eachRepairResumesWithTheWholeConversation() throws Exception {
        try (var codex = new RealCodex(root, "model = \"gpt-5.5\"")) {
            Path sound;
            try (var server = codex.appServer()) {
                String thread = server.startThread();
                server.turn(thread, "Prompt 1.1", Reply.run("echo one"), Reply.say("Answer 1"));
                server.turn(thread, "Prompt 1.2", Reply.run("echo two"), Reply.say("Answer 2"));
                sound = Path.of(Trees.text(server.picker().get(0), "path"));
            }
            for (Breakage breakage : Breakage.values()) {
                Path broken = Files.copy(sound, root.resolve(breakage + ".jsonl"));
                breakage.apply(broken);
                assertEquals(
                        1, codex.sandbox().rollcall("doctor", broken.toString()).exitCode(), breakage::name);
                RealCodex.Resumed resumed = codex.resume(Trees.text(
                        codex.sandbox()
                                .rollcall("repair", broken.toString(), "--json")
                                .json(),
                        "clonedThreadId"));

                assertEquals(
                        List.of("Prompt 1.1", "Prompt 1.2"), resumed.screen().prompts(), breakage::name);
                assertEquals(List.of("Answer 1", "Answer 2"), resumed.screen().answers(), breakage::name);
                assertEquals(
                        2,
                        resumed.request().messages("user").stream()
                                .filter(text -> text.startsWith("Prompt 1."))
                                .count(),
                        breakage::name);
                assertEquals(List.of("Answer 1", "Answer 2"), resumed.request().messages("assistant"), breakage::name);
                assertFalse(resumed.request().isCompaction(), breakage::name);
            }
        }
    }
}
