package dev.rollcall.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bus.Host;
import dev.rollcall.memory.MadeMemory.Era;
import dev.rollcall.program.Child;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The schedulers are stand-ins on a scratch PATH, so nothing is installed on this machine. */
class ScheduleTest {
    private Bakery bakery;
    private Path bin;

    @BeforeEach
    void makeAwkwardHome(@TempDir Path root) throws IOException {
        bakery = new Bakery(root.resolve("it's \"50%\" $HOME & <a\\\\%b>"), Era.V1);
        bin = Files.createDirectory(bakery.user.resolve("bin"));
        bakery.variables.put("PATH", bin.toString());
        program("rollcall", "printf '%s\\n' \"$@\"");
    }

    private void program(String name, String body) throws IOException {
        Path file = Files.writeString(bin.resolve(name), "#!/bin/sh\nPATH=/usr/bin:/bin\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private String calls() throws IOException {
        return Files.readString(bakery.user.resolve("calls"));
    }

    @Test
    void systemdGetsAPersistentTimerThatItAccepts() throws IOException {
        program("systemctl", "echo \"$*\" >> \"$HOME/calls\"");
        Path units = bakery.user.resolve(".config/systemd/user");
        assertTrue(bakery.memory("schedule", "daily", "09:30", "--dry-run")
                .get("diff")
                .text()
                .contains("+OnCalendar=*-*-* 09:30:00"));
        assertFalse(Files.exists(units));
        bakery.memory("schedule", "weekly", "sat", "10:00", "--random", "2h");
        assertTrue(Files.readString(units.resolve("rollcall-memory-trim.timer"))
                .contains("OnCalendar=Sat *-*-* 10:00:00\nRandomizedDelaySec=2h\nPersistent=true\n"));
        assertTrue(Files.readString(units.resolve("rollcall-memory-trim.service"))
                .contains("/it's \\\"50%%\\\" $$HOME & <a\\\\\\\\%%b>/.codex\"\n"));
        assertTrue(calls().contains("--user daemon-reload\n--user enable --now rollcall-memory-trim.timer\n"));
        assertEquals(
                "weekly sat 10:00 random 2h",
                bakery.memory("schedule", "status").get("schedule").text());

        Optional<Path> analyze = Host.system().program("systemd-analyze");
        Assumptions.assumingThat(analyze.isPresent(), () -> {
            ProcessBuilder verify = new ProcessBuilder(
                    analyze.get().toString(),
                    "verify",
                    "./rollcall-memory-trim.service",
                    "./rollcall-memory-trim.timer");
            assertEquals(
                    "", Child.run(verify.directory(units.toFile()), new byte[0]).requireSuccess());
        });
        bakery.memory("unschedule");
        assertEquals(Map.of(), Bakery.files(units));
        assertTrue(bakery.memory("schedule", "status").get("scheduled").isFalse());
    }

    @Test
    void aTimerThatSystemdRefusesIsNotLeftBehind() throws IOException {
        program("systemctl", "[ \"$2\" != enable ]");
        assertEquals(1, bakery.attempt("schedule", "daily", "9:30").exitCode());
        assertEquals(Map.of(), Bakery.files(bakery.user.resolve(".config")));
    }

    @Test
    void launchdGetsAWellFormedAgent() throws Exception {
        program("launchctl", "echo \"$1\" >> \"$HOME/calls\"");
        bakery.memory("schedule", "weekly", "sunday", "7:05", "--random", "90m");
        Path plist = bakery.user.resolve("Library/LaunchAgents/dev.rollcall-memory-trim.plist");
        Element agent = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(Files.readAllBytes(plist)))
                .getDocumentElement();
        assertEquals(
                List.of(
                        bin + "/rollcall",
                        "memory",
                        "trim",
                        "--yes",
                        "--scheduled",
                        "--random",
                        "1h30m",
                        "--codex-dir",
                        bakery.home.toString()),
                texts(((Element) agent.getElementsByTagName("array").item(0)).getElementsByTagName("string")));
        assertEquals(List.of("0", "7", "5"), texts(agent.getElementsByTagName("integer")));
        bakery.memory("unschedule");
        assertEquals("load\nunload\n", calls());
        assertFalse(Files.exists(plist));
    }

    private static List<String> texts(NodeList nodes) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }

    @Test
    void cronKeepsOtherJobsAndGetsOneLine() throws IOException {
        program("systemctl", "exit 1");
        program("crontab", "if [ \"$1\" = -l ]; then cat \"$HOME/table\"; else cat > \"$HOME/table\"; fi");
        Path table = Files.writeString(bakery.user.resolve("table"), "@daily backup\n");
        bakery.memory("schedule", "weekly", "mon", "08:00");
        bakery.memory("schedule", "daily", "09:30");
        List<String> lines = Files.readAllLines(table);
        assertEquals(2, lines.size());
        assertTrue(lines.get(1).startsWith("30 9 * * * "));
        assertFalse(
                lines.get(1).replace("\\%", "").contains("%") || lines.get(1).contains("\\\\"));
        String command = lines.get(1)
                .substring("30 9 * * * ".length())
                .replace("\\%", "%")
                .replace(">/dev/null", "");
        assertEquals(
                "memory\ntrim\n--yes\n--scheduled\n--codex-dir\n" + bakery.home + "\n",
                Child.run(new ProcessBuilder("sh", "-c", command), new byte[0]).requireSuccess());
        bakery.memory("unschedule");
        assertEquals("@daily backup\n", Files.readString(table));
    }

    @Test
    void aCrontabThatCannotBeReadIsNotReplaced() throws IOException {
        program("crontab", "[ \"$1\" = -l ] || touch \"$HOME/written\"; echo 'Permission denied'; exit 1");
        assertEquals(1, bakery.attempt("schedule", "daily", "09:30").exitCode());
        assertFalse(Files.exists(bakery.user.resolve("written")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "daily 24:00",
                "daily",
                "weekly 10:00",
                "weekly caturday 10:00",
                "daily 9:30 --random soon",
                "daily 9:30 --random 25h"
            })
    void refusesABadSchedule(String words) {
        assertEquals(2, bakery.attempt(("schedule " + words).split(" ", -1)).exitCode());
    }

    @Test
    void aRunTrimsWhatIsSafeAndLogs() throws IOException {
        assertEquals(
                List.of(Bakery.HELLO.id(), Bakery.PORT.id()),
                Bakery.texts(bakery.memory("trim", "--scheduled").get("deleted")));
        assertTrue(Files.readString(bakery.user.resolve(".local/state/rollcall/memory-trim.log"))
                .contains("trimmed " + Bakery.HELLO.id()));
        bakery.memory("trim", "--scheduled");
        assertEquals(
                "2027-03-01T12:00:00.000Z nothing to trim",
                bakery.memory("schedule", "status").get("lastRun").text());
    }
}
