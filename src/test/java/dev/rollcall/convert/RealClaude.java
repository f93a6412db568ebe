package dev.rollcall.convert;

import static dev.rollcall.harness.Trees.object;
import static dev.rollcall.harness.Trees.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Trees;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** The real Claude Code in a {@link Sandbox}, with a dummy key and a Messages API on loopback. */
final class RealClaude implements AutoCloseable {
    private static final int WINDOW_BYTES = 200_000 * 4;
    private static final String REPLY = "Mock reply.";

    private final Sandbox sandbox;
    private final HttpServer server;
    private final List<JsonNode> requests = new CopyOnWriteArrayList<>();

    RealClaude(Sandbox sandbox) throws IOException {
        this.sandbox = sandbox;
        sandbox.provide("claude");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
        sandbox.variables()
                .putAll(Map.of(
                        "ANTHROPIC_API_KEY", "dummy",
                        "ANTHROPIC_BASE_URL",
                                "http://127.0.0.1:" + server.getAddress().getPort(),
                        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1",
                        "DISABLE_AUTOUPDATER", "1"));
    }

    /** Runs a resume command with one more prompt, and gives the blocks that the model received, once checked. */
    List<JsonNode> resume(String command) throws IOException, InterruptedException {
        requests.clear();
        assertEquals(
                REPLY,
                sandbox.run("sh", "-c", command + " --print 'Carry on.'").ok().strip());
        assertEquals(1, requests.size(), "A second request is a retry or a compaction");
        assertTrue(requests.get(0).toString().getBytes(UTF_8).length < WINDOW_BYTES, "It must fit a 200k window");
        return ApiRules.check(requests.get(0).path("messages").valueStream().toList());
    }

    private void serve(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        if (!exchange.getRequestURI().getPath().equals("/v1/messages")) {
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
            return;
        }
        JsonNode request = Trees.parse(body);
        requests.add(request);
        JsonNode usage = object("input_tokens", body.length() / 4, "output_tokens", 1);
        JsonNode message = object(
                "id",
                "msg_mock" + UUID.randomUUID(),
                "type",
                "message",
                "role",
                "assistant",
                "model",
                text(request, "model"),
                "content",
                List.of(),
                "usage",
                usage);
        StringBuilder events = new StringBuilder();
        for (JsonNode event : List.of(
                object("type", "message_start", "message", message),
                object("type", "content_block_start", "index", 0, "content_block", object("type", "text", "text", "")),
                object("type", "content_block_delta", "index", 0, "delta", object("type", "text_delta", "text", REPLY)),
                object("type", "content_block_stop", "index", 0),
                object("type", "message_delta", "usage", usage, "delta", object("stop_reason", "end_turn")),
                object("type", "message_stop"))) {
            events.append("event: " + text(event, "type") + "\ndata: " + event + "\n\n");
        }
        exchange.getResponseHeaders().add("Content-Type", "text/event-stream");
        exchange.sendResponseHeaders(200, 0);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(events.toString().getBytes(UTF_8));
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
