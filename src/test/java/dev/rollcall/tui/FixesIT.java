package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rollcall.bus.Host;
import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Rollout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each thing that {@code f} fixes, judged by the real Codex. */
class FixesIT {
    @AutoClose
    private RealCodex codex;

    @BeforeEach
    void startCodex(@TempDir Path root) throws Exception {
        codex = new RealCodex(root);
        // With no row at all in its database, Codex would look at the files.
        new Rollout(0, true, "source", "exec").turn(0).writeTo(codex.home());
        codex.appServer().close();
    }

    private Screen open() {
        return new Screen(Host.of(codex.sandbox().variables(), codex.sandbox().project(), Clock.systemUTC()), 100, 24);
    }

    private Rollout session(String provider) {
        Rollout session = new Rollout(1, false, "cwd", codex.sandbox().project().toString(), "model_provider", provider)
                .turns(2, 1);
        session.lines.removeIf(line -> line.contains("encrypted_content")); // The mock takes only its own.
        return session;
    }

    /** Resumes the copy whose report is on the screen. */
    private void assertCopyResumes(Screen screen) throws Exception {
        String copy = screen.line("codex resume").replaceAll(".*codex resume (\\S+).*", "$1");
        assertEquals(List.of(copy), codex.picker());
        assertEquals(
                List.of("Prompt 1.1", "Prompt 1.2"), codex.resume(copy).screen().prompts());
    }

    @Test
    void registersAndUnarchivesAndUndoesThat() throws Exception {
        session("openai").writeTo(codex.home());
        assertEquals(List.of(), codex.picker());
        try (Screen screen = open()) {
            screen.shows("[hidden: unregistered]")
                    .press("f", "Enter")
                    .shows("Codex now lists it.")
                    .lacks("unregistered]");
            assertEquals(List.of(Rollout.id(1)), codex.picker());

            screen.press("a", "Enter")
                    .shows("[hidden: archived]")
                    .press("f", "Enter")
                    .lacks("archived]");
            assertEquals(List.of(Rollout.id(1)), codex.picker());

            screen.press("u").shows("unarchive").press("Enter").shows("[hidden: archived]");
            assertEquals(List.of(), codex.picker());
        }
    }

    @Test
    void copiesASessionOfAnotherProvider() throws Exception {
        session("azure").writeTo(codex.home());
        try (Screen screen = open()) {
            assertCopyResumes(screen.shows("[hidden: provider]").press("f", "Enter"));
        }
    }

    @Test
    void repairsATornLine() throws Exception {
        Rollout session = session("openai");
        Files.writeString(session.writeTo(codex.home()), session.text().replaceFirst("\"output\":.*", ""));
        try (Screen screen = open()) {
            assertCopyResumes(
                    screen.shows("[1 bad line]").press("f").shows("Repair: ").press("Enter"));
        }
    }
}
