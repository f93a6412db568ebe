package dev.rollcall.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The real Codex in a {@link Sandbox}, talking to a {@link MockModel}. The settings are in the home's {@code
 * config.toml}, so they also hold for a Codex that rollcall starts.
 *
 * <pre>{@code
 * try (var codex = new RealCodex(tempDir)) {
 *     String id;
 *     try (var server = codex.appServer()) {
 *         id = server.startThread();
 *         server.turn(id, "List the files", Reply.run("ls"), Reply.say("There are none."));
 *     }
 *     String clone = codex.sandbox().rollcall("clone", id, "--json").json().path("clonedThreadId").asString();
 *     ModelRequest sent = codex.resume(clone).request();
 * }
 * }</pre>
 */
public final class RealCodex implements AutoCloseable {
    private final Sandbox sandbox;
    private final MockModel model;

    /** Each of {@code settings} is one more line of {@code config.toml}. Skips the test if Codex is absent. */
    public RealCodex(Path root, String... settings) throws IOException {
        sandbox = new Sandbox(root);
        sandbox.provide("codex");
        model = new MockModel();
        sandbox.variables().put("OPENAI_API_KEY", "mock");
        sandbox.variables().put("CODEX_API_KEY", "mock");
        String config = config(model.url()) + String.join("\n", settings) + "\n";
        Files.writeString(Files.createDirectories(home()).resolve("config.toml"), config);
    }

    private static String config(String url) {
        return """
                openai_base_url = "%1$s"
                chatgpt_base_url = "%1$s"
                approval_policy = "never"
                sandbox_mode = "danger-full-access"
                check_for_update_on_startup = false
                analytics.enabled = false
                feedback.enabled = false
                skills.bundled.enabled = false
                features.apps = false
                features.shell_snapshot = false
                features.daemon_auto_start = false
                """.formatted(url);
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public MockModel model() {
        return model;
    }

    /** The Codex home. */
    public Path home() {
        return sandbox.home().resolve(".codex");
    }

    public AppServer appServer() throws IOException, InterruptedException {
        return new AppServer(sandbox, model);
    }

    /** The ids of the threads that a new Codex lists. */
    public List<String> picker() throws IOException, InterruptedException {
        try (AppServer server = appServer()) {
            return server.picker().stream().map(row -> Trees.text(row, "id")).toList();
        }
    }

    /** Opens a thread in a new Codex and sends it one prompt. Fails if Codex or the mock refuses. */
    public Resumed resume(String thread) throws IOException, InterruptedException {
        try (AppServer server = appServer()) {
            server.resume(thread);
            AppServer.Screen screen = server.screen(thread);
            int earlier = model.requests().size();
            server.turn(thread, "Carry on.");
            return new Resumed(screen, model.requests().get(earlier));
        }
    }

    /** What a resumed thread showed, and the first request that the model then got. */
    public record Resumed(AppServer.Screen screen, ModelRequest request) {}

    @Override
    public void close() {
        model.close();
    }
}
