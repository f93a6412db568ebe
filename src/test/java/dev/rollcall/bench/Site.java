package dev.rollcall.bench;

import dev.rollcall.harness.Needs;
import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.memory.MadeMemory.Topic;
import dev.rollcall.store.Sqlite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A scratch user to time programs as: generated sessions, a {@code config.toml}, and Codex's own state database. */
final class Site implements AutoCloseable {
    /** Generates the sessions of a site. */
    interface Contents {
        void write(MadeHome home) throws IOException;
    }

    private final RealCodex codex;
    private final List<MadeHome.Made> sessions;

    Site(Path root, long seed, Contents contents) throws IOException, InterruptedException {
        codex = new RealCodex(root);
        codex.appServer().close(); // Creates the databases.
        MadeHome home = new MadeHome(sandbox().home(), seed);
        contents.write(home);
        sessions = home.sessions();
        register();
        // Not through a script on the sandbox's PATH, which would add to the peer's time.
        sandbox().variables().merge("PATH", ":" + Needs.program("node").getParent(), String::concat);
        sandbox().script("systemctl", "exit 0"); // No timer reaches the real machine.
        sh("git init -q . && sync");
    }

    Sandbox sandbox() {
        return codex.sandbox();
    }

    Path codexHome() {
        return codex.home();
    }

    /** The id of the session with the largest file. */
    String largest() {
        return Collections.max(
                        sessions,
                        Comparator.comparingLong(
                                session -> session.path().toFile().length()))
                .id();
    }

    /** Splits a command at its spaces and fills in {id}, {file}, {sessions}, {memory}, {out} and ~. */
    String[] words(String command) throws IOException {
        List<String> words = new ArrayList<>();
        for (String word : command.split(" ", -1)) {
            words.add(
                    switch (word) {
                        case "rollcall" -> Sandbox.ROLLCALL;
                        case "cxs-cloner" -> Needs.program("cxs").toString();
                        case "rg" -> Needs.program("rg").toString();
                        case "{id}" -> sessions.get(0).id();
                        case "{file}" -> sessions.get(0).path().toString();
                        case "{sessions}" -> codexHome().resolve("sessions").toString();
                        case "{memory}" -> Topic.of(1, "", "", 0, 0, "").id();
                        case "{out}" -> sandbox().home().resolve("out").toString();
                        default -> word.replace("~", sandbox().home().toString());
                    });
        }
        return words.toArray(String[]::new);
    }

    /** Runs a script, untimed, in which {@code rollcall} and {@code $id} are at hand. */
    String sh(String script) throws IOException, InterruptedException {
        String prelude = "id=$1; rollcall() { \"$0\" \"$@\"; }; ";
        return sandbox()
                .run(
                        "sh",
                        "-ec",
                        prelude + script,
                        Sandbox.ROLLCALL,
                        sessions.get(0).id())
                .ok();
    }

    /** Adds the rows that Codex would have. Its own import takes ten seconds for each 2,000 files. */
    private void register() throws IOException {
        try (Sqlite state = Sqlite.readWrite(codexHome().resolve("state_5.sqlite"))) {
            state.transaction(() -> {
                for (MadeHome.Made session : sessions) {
                    state.update(
                            """
                            insert into threads (id, rollout_path, cwd, title, preview, first_user_message, history_mode,
                              created_at, updated_at, recency_at, recency_at_ms,
                              source, model_provider, sandbox_policy, approval_mode)
                            values (?1, ?2, ?3, ?4, ?4, ?4, ?5, ?6, ?6 + 3600, ?6 + 3600, (?6 + 3600) * 1000,
                              'cli', 'openai', '{"type":"read-only"}', 'never')""",
                            session.id(),
                            session.path().toString(),
                            session.cwd().toString(),
                            session.title(),
                            session.paginated() ? "paginated" : "legacy",
                            session.start().getEpochSecond());
                }
            });
        }
    }

    @Override
    public void close() {
        codex.close();
    }
}
