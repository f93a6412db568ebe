package dev.rollcall.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import dev.rollcall.Main;
import dev.rollcall.bus.Host;
import dev.rollcall.tui.Headless;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One use of each command and view, on the demo home. What is not played here starts more slowly. */
final class Rehearsal {
    /** In an order in which each succeeds. None may reach outside the home, as a timer or a plugin would. */
    private static final String COMMANDS = """
            --help
            list
            list --json --verbose --limit 5
            list --hidden
            info last --verbose
            info last --json
            turns last
            show last
            doctor
            doctor last --json
            search retry
            search retry --in prompts,answers,commands --json
            search retry --here --since 7d --json
            usage
            usage --json
            clone last --output smart.jsonl
            clone last --strip-tools --output stripped.jsonl --json
            clone last --portable --budget 90% --dry-run --verbose
            clone last
            undo
            repair last --output repaired.jsonl
            info cold.jsonl.zst
            convert last --dry-run
            convert last --json
            undo
            convert last
            memory audit
            memory audit --json
            memory dedupe --dry-run
            memory dedupe --dry-run --json
            memory compress --dry-run
            memory trim --dry-run
            memory trim
            memory add-global Rehearse
            memory rules
            memory rules edit 1 Play
            memory rules retire 1
            memory forget last
            undo
            handoff init --hooks repo
            handoff hooks status
            handoff hooks record
            handoff save --draft draft.json
            handoff save --from last
            handoff recover list
            handoff recover last
            handoff status
            handoff status --json
            handoff verify
            handoff resume
            handoff export --out handoff.zip
            handoff export --with-session last --out session.zip
            handoff import handoff.zip --activate
            completion bash
            """;

    private static final String KEYS =
            "+ + j k s / e Enter Esc Enter j Enter j / e Enter Esc Esc p Esc c j Tab 9 Esc v Esc S r e Enter Esc Esc U Enter Esc Esc ? Esc 3 j 4 1 : l Tab Esc q";
    private static final String USUAL_SETTINGS = """
            [projects."/home/dev/billing"]
            trust_level = "trusted"
            [mcp_servers.docs]
            args = ["--port", '4000']
            env = { LEVEL = "info" }
            startup_timeout_sec = 20
            tool_timeout_sec = 1.5
            """;
    private static final String STANDARD_INPUT = "{\"hook_event_name\":\"Stop\",\"session_id\":\"a\"}";

    private Rehearsal() {}

    /** Returns the error of each command that failed. */
    static List<String> play(Host demo) throws IOException {
        Files.writeString(demo.workingDir().resolve("draft.json"), "{\"goal\":\"Rehearse\",\"risks\":[\"None\"]}");
        compressASession(demo);
        Files.writeString(demo.codexDir().resolve("config.toml"), USUAL_SETTINGS, StandardOpenOption.APPEND);
        try (Headless app = Headless.on(demo, OutputStream.nullOutputStream(), 140, 40)) {
            app.press(KEYS.split(" ", -1));
        }
        return run(COMMANDS, demo);
    }

    /** Runs the command on each line, and returns the error of each that failed. */
    static List<String> run(String commands, Host demo) {
        List<String> failures = new ArrayList<>();
        // Not lines(), whose stream classes would join those that every start loads.
        for (String command : commands.split("\n", 0)) {
            InputStream in = new ByteArrayInputStream(STANDARD_INPUT.getBytes(UTF_8));
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            List<String> words = List.of(("--yes " + command).split(" ", -1));
            if (Main.run(words, demo, in, OutputStream.nullOutputStream(), err) != 0 && err.size() > 0) {
                failures.add(command + ": " + err.toString(UTF_8));
            }
        }
        return failures;
    }

    private static void compressASession(Host demo) throws IOException {
        try (Stream<Path> files = Files.walk(demo.codexDir().resolve("sessions"))) {
            byte[] session = Files.readAllBytes(
                    files.filter(Files::isRegularFile).findAny().orElseThrow());
            Files.write(demo.workingDir().resolve("cold.jsonl.zst"), Zstd.compress(session));
        }
    }
}
