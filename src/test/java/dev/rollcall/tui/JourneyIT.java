package dev.rollcall.tui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Tmux;
import dev.rollcall.text.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The app as a process on a real terminal. */
class JourneyIT {
    private static final String PROMPT = "shell>";

    private static Tmux shell(Sandbox sandbox) throws Exception {
        sandbox.script("rollcall", "exec " + Shell.quote(Sandbox.ROLLCALL) + " \"$@\"");
        return new Tmux(sandbox, 80, 24, List.of("env", "PS1=" + PROMPT, "HISTFILE=", "bash", "--norc"))
                .shows(PROMPT)
                .enter("before=$(stty -a)");
    }

    private static void assertRestored(Tmux tmux) throws Exception {
        tmux.lacks("? keys")
                .shows(PROMPT)
                .enter("status=$?; [ \"$(stty -a)\" = \"$before\" ] && echo restored:$status")
                .shows("restored:0");
        assertEquals("0 1 1", tmux.state("#{alternate_on} #{cursor_flag} #{wrap_flag}"));
    }

    @Test
    void openFilterReadCloneAndQuitOnTheDemo(@TempDir Path root) throws Exception {
        Sandbox sandbox = new Sandbox(root);
        try (Tmux tmux = shell(sandbox)) {
            tmux.enter("rollcall --demo")
                    .shows("Migrate CI runners")
                    .enter("/round tax")
                    .lacks("Migrate CI runners");
            tmux.press("Enter")
                    .shows("PROMPT")
                    .press("Down", "Enter")
                    .shows("Round each line, half to even.")
                    .shows("[exit 0]");
            tmux.press("c")
                    .shows("on resume")
                    .press("Enter")
                    .shows("Wrote 1 clone")
                    .press("y")
                    .shows("Copied: codex resume");
            assertRestored(tmux.press("q"));
            assertTrue(tmux.received().contains("\033]52;c;"));
        }
        try (Stream<Path> left = Files.list(Path.of(sandbox.variables().get("TMPDIR")))) {
            assertEquals(
                    List.of(),
                    left.filter(file -> file.toString().contains("rollcall-demo"))
                            .toList());
        }
        try (Stream<Path> home = Files.list(sandbox.home())) {
            assertEquals(List.of(sandbox.project()), home.toList());
        }
    }

    private static Sandbox withOneSession(Path root) throws Exception {
        Sandbox sandbox = new Sandbox(root);
        new Rollout(1, false)
                .prompt("Tidy the cart")
                .answer("Done")
                .writeTo(sandbox.home().resolve(".codex"));
        return sandbox;
    }

    @Test
    void lendsTheTerminalToCodexAndTakesItBack(@TempDir Path root) throws Exception {
        Sandbox sandbox = withOneSession(root);
        sandbox.script("codex", "echo \"codex got $1\"; read -r line; echo \"and heard $line\"; read -r line");
        try (Tmux tmux = shell(sandbox)) {
            tmux.enter("rollcall").shows("Tidy the cart").press("r").shows("codex got resume");
            tmux.enter("every key").shows("and heard every key").press("C-c").shows("Tidy the cart");
            assertRestored(tmux.press("q"));
        }
    }

    @Test
    void aCtrlCThatComesTooLateForCodexDoesNotQuit(@TempDir Path root) throws Exception {
        Sandbox sandbox = withOneSession(root);
        // It ends with a Ctrl-C waiting to be read.
        sandbox.script("codex", "stty raw; echo running; dd bs=1 count=1 >/dev/null 2>&1");
        try (Tmux tmux = shell(sandbox)) {
            tmux.enter("rollcall").shows("Tidy the cart").press("r").shows("running");
            tmux.press("C-c", "C-c", "?").shows("Filter by title");
        }
    }
}
