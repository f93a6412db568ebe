package dev.rollcall.handoff;

import static dev.rollcall.handoff.Desk.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rollcall.harness.AppServer;
import dev.rollcall.harness.RealCodex;
import dev.rollcall.harness.Reply;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The plugin and the hooks in the real Codex. */
class ExtensionsIT {
    private static final String THEIRS = "{\"hooks\":[{\"type\":\"command\",\"command\":\"true\"}]}";

    @TempDir
    Path root;

    @Test
    void codexLoadsTheSkillsUntilThePluginIsRemoved() throws Exception {
        try (RealCodex codex = new RealCodex(root)) {
            Sandbox user = codex.sandbox();
            assertHas(user.rollcall("plugin", "status").ok(), "not installed");
            user.rollcall("plugin", "install").ok();
            JsonNode skills =
                    user.rollcall("plugin", "install", "--json").json().get("skills");
            assertEquals(6, skills.size());
            try (AppServer server = codex.appServer()) {
                String listed = server.call("skills/list").toString();
                skills.forEach(skill -> assertHas(listed, skill.asString().substring(1)));
                assertHas(listed, "精简记忆");
                server.turn(server.startThread(), "$rollcall:save-handoff", Reply.say("Saved."));
            }
            assertHas(codex.model().requests().get(0).body().toString(), "rollcall handoff save --draft -");
            user.rollcall("plugin", "uninstall").ok();
            assertHas(user.rollcall("plugin", "uninstall").ok(), "not installed");
            assertFalse(Files.readString(codex.home().resolve("config.toml")).contains("rollcall@rollcall"));
        }
    }

    @Test
    void codexRunsTheHooksAndKeepsTrustingAnotherAfterTheyAreRemoved() throws Exception {
        try (RealCodex codex = new RealCodex(root)) {
            Sandbox user = codex.sandbox();
            user.rollcall("handoff", "init", "--hooks", "user").ok();
            Path file = codex.home().resolve("hooks.json");
            Json document = Json.read(file);
            Json stop = document.get("hooks").get("Stop");
            Files.writeString(
                    file,
                    document.replace(stop, Json.array(stop.first(), Json.tryParse(THEIRS)))
                            .toString());
            assertHas(user.rollcall("handoff", "hooks", "status").ok(), "Not trusted yet");
            trustAll(codex);
            assertHas(user.rollcall("handoff", "hooks", "status").ok(), "Codex trusts them");

            Path spool = user.project().resolve(".codex-handoff/spool.jsonl");
            String awaitHook = "until grep -qs PostToolUse " + spool + "; do sleep 0.1; done";
            try (AppServer server = codex.appServer()) {
                server.turn(
                        server.startThread(),
                        "private prompt",
                        Reply.run("echo private"),
                        Reply.run(awaitHook),
                        Reply.say("private answer"));
            }
            assertHas(Files.readString(spool), "\"tool\":\"Bash\"", "\"event\":\"Stop\"");
            assertFalse(Files.readString(spool).contains("private"));

            user.rollcall("handoff", "hooks", "uninstall").ok();
            JsonNode left = hooks(codex);
            assertEquals(1, left.size());
            assertEquals("trusted", left.at("/0/trustStatus").asString());
        }
    }

    /** Records what the user's approval in {@code /hooks} would. */
    private static void trustAll(RealCodex codex) throws Exception {
        for (JsonNode hook : hooks(codex)) {
            String entry = "\n[hooks.state." + hook.get("key") + "]\ntrusted_hash = " + hook.get("currentHash") + "\n";
            Files.writeString(codex.home().resolve("config.toml"), entry, StandardOpenOption.APPEND);
        }
    }

    private static JsonNode hooks(RealCodex codex) throws Exception {
        try (AppServer server = codex.appServer()) {
            return server.call(
                            "hooks/list",
                            "cwds",
                            List.of(codex.sandbox().project().toString()))
                    .at("/data/0/hooks");
        }
    }
}
