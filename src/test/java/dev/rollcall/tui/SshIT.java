package dev.rollcall.tui;

import static dev.rollcall.harness.Trees.object;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bench.MadeHome;
import dev.rollcall.harness.Patience;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Sshd;
import dev.rollcall.harness.Tmux;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The app in tmux, at the far end of a real SSH connection, started from an interactive shell. */
class SshIT {
    private static final String PROMPT = "remote>";
    private static final String TITLE = "Fix 二重請求 🙂 ";
    /** Would set the window's title, ring the bell, clear the screen and reverse the text. */
    private static final String ESCAPES = "\033]0;owned\007\033[2J\u009b2J\u202e";

    private Sandbox sandbox;
    private Sshd sshd;
    private Tmux tmux;

    @BeforeEach
    void logIn(@TempDir Path root) throws Exception {
        sandbox = new Sandbox(root);
        sandbox.script("rollcall", "exec " + Shell.quote(Sandbox.ROLLCALL) + " \"$@\"");
        new MadeHome(sandbox.home(), 1).many(40, 1);
        writeUnrulySession();
        sshd = new Sshd(sandbox);
        tmux = new Tmux(sandbox, 80, 24, sshd.command("PS1=" + PROMPT, "bash", "--norc"));
        tmux.shows(PROMPT).enter("settings=$(stty -g)");
    }

    @AfterEach
    void logOut() throws IOException {
        try (Sshd server = sshd;
                Tmux terminal = tmux) {
            // Closes those that were opened.
        }
    }

    @ParameterizedTest
    @CsvSource({
        "TERM=xterm-256color LANG=C.UTF-8, true, true",
        "TERM=xterm-256color LANG=C.UTF-8 NO_COLOR=1, true, false",
        "TERM=xterm-256color, false, true",
        "TERM=screen, false, true",
        "TERM=linux, false, true",
        "TERM=vt100, false, false",
    })
    void showsAnyTextAsTextAndRestoresTheTerminal(String variables, boolean glyphs, boolean colour) throws Exception {
        open(variables).shows(TITLE);
        assertEquals(glyphs, tmux.screen().contains("═"), tmux.screen());
        tmux.press("Enter").shows("1/1").press("Enter").shows("出力 🙂").settled();
        assertEquals(
                colour,
                Pattern.compile("\033\\[(\\d+;)*[39][1-6][;m]")
                        .matcher(tmux.received())
                        .find());
        assertFalse(tmux.received().contains("\033]0;owned"));
        assertFalse(tmux.received().contains(new String("\u009b".getBytes(UTF_8), ISO_8859_1)));
        quit();
    }

    @Test
    void keepsItsStateThroughATinyWindow() throws Exception {
        String before = open("").press("j", "j").shows("3/41").settled().screen();
        tmux.resize(40, 10).shows("too small").resize(80, 24).shows("3/41").settled();
        assertEquals(before, tmux.screen());
        quit();
    }

    @Test
    void takesPastedTextAsText() throws Exception {
        open("").paste("jjq\n").shows("Pasted").shows("1/41");
        tmux.press("/").paste("二重請求").shows("1/1").press("Enter");
        quit();
    }

    @Test
    void suspendsAndComesBack() throws Exception {
        open("").press("j").shows("2/41").press("C-z").shows("Stopped");
        assertRestored();
        tmux.enter("fg").shows("2/41").press("j").shows("3/41");
        quit();
    }

    @Test
    void restoresTheTerminalWhenItIsTerminated() throws Exception {
        open("");
        sshd.javas().forEach(ProcessHandle::destroy);
        tmux.lacks("1/41").shows(PROMPT);
        assertRestored();
    }

    @ParameterizedTest
    @CsvSource({"80, 24, LANG=C.UTF-8", "140, 40, LANG=C.UTF-8 SSH_CONNECTION="})
    void sendsLittleForAMoveAndNothingWhenIdle(int columns, int rows, String variables) throws Exception {
        tmux.resize(columns, rows);
        open(variables).settled();
        // Far enough for the list to scroll.
        for (int row = 2; row <= 25; row++) {
            int before = tmux.received().length();
            // Long enough for what the app fills in once the cursor rests.
            tmux.press("j").shows(row + "/41").bytesWithin(Duration.ofMillis(300));
            int sent = tmux.received().length() - before;
            assertTrue(sent > 0 && sent < 500, sent + " bytes for the move to row " + row);
        }
        assertEquals(0, tmux.settled().bytesWithin(Duration.ofSeconds(3)));
        String patched = tmux.screen();
        assertEquals(tmux.press("C-l").settled().screen(), patched);
    }

    @Test
    void endsWhenTheConnectionDrops() throws Exception {
        open("");
        List<ProcessHandle> running = sshd.javas();
        assertEquals(1, running.size());
        tmux.process().destroyForcibly();
        Patience.until(() -> Sshd.allEnded(running), () -> "rollcall outlived its connection");
    }

    @Test
    void endsQuietlyWhenItsReaderStops() throws Exception {
        String session = new MadeHome(sandbox.home(), 2).session(3_000_000).id();
        tmux.enter("clear; LANGUAGE=de rollcall show " + session
                + " 2>errors | head -c 1; echo \" status ${PIPESTATUS[*]}\"");
        tmux.shows("status 0 0");
        assertEquals("", Files.readString(sandbox.project().resolve("errors")));
    }

    private Tmux open(String variables) throws Exception {
        return tmux.enter("clear; " + variables + " rollcall").shows("1/41");
    }

    private void quit() throws Exception {
        tmux.press("q").lacks("q quit").shows(PROMPT);
        assertRestored();
        assertEquals(List.of(), sshd.javas());
    }

    private void assertRestored() throws Exception {
        tmux.enter("clear; [ \"$(stty -g)\" = \"$settings\" ]; echo \"changed: $?.\"")
                .shows("changed: 0.");
        String modes = "#{alternate_on} #{cursor_flag} #{wrap_flag} #{scroll_region_upper} #{scroll_region_lower}";
        assertEquals("0 1 1 0 23", tmux.state(modes));
    }

    /** The newest session, with wide characters and escape sequences in its title and in a command's output. */
    private void writeUnrulySession() throws IOException {
        String id = "01a00000-0000-7000-8000-000000000000";
        String time = "2026-12-31T00:00:00.000Z";
        String prompt = TITLE + ESCAPES + "now";
        List<JsonNode> records = List.of(
                line(
                        "session_meta",
                        "id",
                        id,
                        "timestamp",
                        time,
                        "cwd",
                        sandbox.project().toString(),
                        "originator",
                        "test",
                        "cli_version",
                        "0.144.6",
                        "source",
                        "cli",
                        "model_provider",
                        "openai"),
                line("event_msg", "type", "task_started", "turn_id", "1"),
                line(
                        "response_item",
                        "type",
                        "message",
                        "role",
                        "user",
                        "content",
                        List.of(object("type", "input_text", "text", prompt))),
                line("event_msg", "type", "user_message", "message", prompt),
                line(
                        "response_item",
                        "type",
                        "function_call",
                        "name",
                        "exec_command",
                        "call_id",
                        "c",
                        "arguments",
                        "{\"cmd\":\"make\"}"),
                line(
                        "response_item",
                        "type",
                        "function_call_output",
                        "call_id",
                        "c",
                        "output",
                        "Process exited with code 2\nOutput:\n" + ESCAPES + "出力 🙂\n"),
                line("event_msg", "type", "task_complete", "turn_id", "1"));
        Path day = Files.createDirectories(sandbox.home().resolve(".codex/sessions/2026/12/31"));
        Path file = Files.write(
                day.resolve("rollout-2026-12-31T00-00-00-" + id + ".jsonl"),
                records.stream().map(JsonNode::toString).toList());
        Files.setLastModifiedTime(file, FileTime.from(Instant.parse(time)));
    }

    private static JsonNode line(String type, Object... payload) {
        return object("timestamp", "2026-12-31T00:00:00.000Z", "type", type, "payload", object(payload));
    }
}
