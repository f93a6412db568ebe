package dev.rollcall.cli;

import dev.rollcall.bench.MadeHome;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Tmux;
import dev.rollcall.text.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tab in the real shells. */
class CompletionIT {
    @ParameterizedTest
    @CsvSource({"bash --norc, true", "zsh -f, autoload -U compinit; compinit -uD"})
    void completesCommandsFlagsValuesAndSessions(String shell, String setUp, @TempDir Path root) throws Exception {
        Sandbox sandbox = new Sandbox(root);
        sandbox.provide(shell.split(" ", -1)[0]);
        sandbox.script("rollcall", "exec " + Shell.quote(Sandbox.ROLLCALL) + " \"$@\"");
        String session = new MadeHome(sandbox.home(), 1).session(1).id();
        Files.createDirectory(sandbox.project().resolve("some folder"));
        try (Tmux tmux = new Tmux(sandbox, 120, 30, List.of(shell.split(" ", -1)))) {
            tmux.enter(setUp + "; eval \"$(rollcall completion " + shell.split(" ", -1)[0] + ")\"; echo $((6*7))")
                    .shows("42");
            Map<String, String> completions = Map.of(
                    "compl",
                    "completion",
                    "--json completion z",
                    "--json completion zsh",
                    "clone --strip-t",
                    "clone --strip-tools",
                    "clone --strip-tools=ag",
                    "clone --strip-tools=aggressive",
                    "list --codex-dir so",
                    "list --codex-dir some\\ folder/",
                    "info " + session.substring(0, 4),
                    "info " + session);
            for (Map.Entry<String, String> completion : completions.entrySet()) {
                tmux.press("-l", "rollcall " + completion.getKey()).press("Tab");
                tmux.shows("rollcall " + completion.getValue())
                        .press("C-u", "C-l")
                        .lacks("rollcall");
            }
        }
    }
}
