package dev.rollcall.handoff.plugin;

import static dev.rollcall.handoff.Desk.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.Rollcall;
import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.Desk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The plugin against a stand-in for Codex. {@code ExtensionsIT} has the real one. */
class PluginTest {
    private static final String CODEX = """
            #!/bin/sh
            echo "$*" >>calls
            read -r state <state
            case "$2 $3" in
              "list --json") [ "$state" = in ] && echo '{"installed":[{"pluginId":"rollcall@rollcall","enabled":true}]}' ;;
              "add "*) [ "$state" = broken ] && echo "disk full" >&2 && exit 1; echo in >state ;;
              "remove "*) echo out >state ;;
              "marketplace remove") echo "marketplace is not configured" >&2; exit 1 ;;
            esac
            exit 0
            """;

    private Desk desk;

    @BeforeEach
    void standIn(@TempDir Path home) throws IOException {
        desk = new Desk(home);
        assertTrue(desk.write("../bin/codex", CODEX).toFile().setExecutable(true));
    }

    @Test
    void installsAndRemovesItThroughCodex() throws IOException {
        try (Rollcall rollcall = Rollcall.open(desk.host())) {
            assertFalse(rollcall.run(new PluginStatus()).installed());
            assertTrue(rollcall.run(new InstallPlugin()).skills().contains("$rollcall:trim-memory"));
            assertFalse(rollcall.run(new UninstallPlugin()).installed());
        }
        Path market = Marketplace.folder(desk.host());
        assertHas(
                Files.readString(desk.file("../.codex/calls")),
                "plugin marketplace add " + market,
                "plugin remove rollcall@rollcall");
        assertHas(
                Files.readString(market.resolve("plugins/rollcall/skills/trim-memory/SKILL.md")),
                "`rollcall memory trim --dry-run`",
                "精简记忆");
    }

    @Test
    void passesOnWhatCodexSaysWentWrong() throws IOException {
        desk.write("../.codex/state", "broken\n");
        try (Rollcall rollcall = Rollcall.open(desk.host())) {
            assertHas(
                    assertThrows(Problem.class, () -> rollcall.run(new InstallPlugin()))
                            .what(),
                    "disk full");
        }
    }

    @Test
    void aReadOnlyRunDoesNotStartCodex() {
        try (Rollcall rollcall = Rollcall.open(desk.host().asReadOnly())) {
            assertEquals(
                    Problem.Kind.REFUSED,
                    assertThrows(Problem.class, () -> rollcall.run(new PluginStatus()))
                            .kind());
        }
    }
}
