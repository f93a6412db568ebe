package dev.rollcall.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rollcall.Rollcall;
import dev.rollcall.bus.Host;
import dev.rollcall.clone.Doctor;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.session.DescribeSession;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @Test
    void nothingInItLeadsToRealData(@TempDir Path folder) throws IOException {
        Map<String, String> real = Map.of(
                "HOME",
                "/real",
                "CODEX_HOME",
                "/real/codex",
                "CODEX_SQLITE_HOME",
                "/real/db",
                "CLAUDE_CONFIG_DIR",
                "/real/claude",
                "XDG_STATE_HOME",
                "/real/state",
                "PATH",
                "/real/bin",
                "TERM",
                "vt100");
        Host demo = Demo.write(folder, Host.of(real, Path.of("/real/project"), Clock.systemUTC()));

        assertFalse(demo.toString().contains("/real"), demo::toString);
        assertEquals(Optional.of("vt100"), demo.variable("TERM"));
        assertEquals(Optional.empty(), CodexProgram.find(demo));
    }

    @Test
    void onlyTheSessionThatShowsRepairIsDamaged(@TempDir Path folder) throws IOException {
        try (Rollcall rollcall = Rollcall.open(Demo.write(folder, Host.system()))) {
            Set<String> damaged = rollcall.run(new Doctor(null)).findings().stream()
                    .filter(finding -> finding.kind().isDamage())
                    .map(finding -> finding.threadId())
                    .collect(Collectors.toSet());
            assertEquals(
                    Set.of(rollcall.run(new DescribeSession("Backfill orders for March"))
                            .threadId()),
                    damaged);
        }
    }
}
