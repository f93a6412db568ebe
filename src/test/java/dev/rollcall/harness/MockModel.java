package dev.rollcall.harness;

import static dev.rollcall.harness.Trees.object;
import static dev.rollcall.harness.Trees.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** A Responses API on loopback that plays scripted replies, records each request and refuses a broken history. */
public final class MockModel implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Ledger ledger = new Ledger();
    private final Random random = new Random(1);
    private final Deque<Reply> script = new ArrayDeque<>();
    private final Deque<Reply> subagentScript = new ArrayDeque<>();
    private final List<ModelRequest> requests = new ArrayList<>();
    private Function<ModelRequest, Reply> unscripted = request -> Reply.say("Noted.");

    public MockModel() throws IOException {
        server.createContext("/", this::serve);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    public synchronized void script(Reply... replies) {
        script.addAll(List.of(replies));
    }

    public synchronized void scriptSubagent(Reply... replies) {
        subagentScript.addAll(List.of(replies));
    }

    /** Decides the reply to each request that comes when the script has run out. */
    public synchronized void otherwise(Function<ModelRequest, Reply> replies) {
        unscripted = replies;
    }

    public synchronized List<ModelRequest> requests() {
        return List.copyOf(requests);
    }

    private synchronized void serve(HttpExchange exchange) throws IOException {
        byte[] sent = exchange.getRequestBody().readAllBytes();
        if (exchange.getRequestHeaders().containsKey("Upgrade")) {
            send(exchange, 426, "{}"); // Codex then gives up on WebSocket at once.
        } else if (!exchange.getRequestURI().getPath().endsWith("/responses")) {
            send(exchange, 404, "{}");
        } else {
            JsonNode body = Trees.parse(new String(sent, UTF_8));
            List<String> faults = ledger.faults(body.path("input").valueStream().toList());
            var request = new ModelRequest(body, exchange.getRequestHeaders().containsKey("x-openai-subagent"), faults);
            requests.add(request);
            if (faults.isEmpty()) {
                send(exchange, 200, events(respond(request), sent.length / 4));
            } else {
                JsonNode error = object("type", "invalid_request_error", "message", String.join("; ", faults));
                send(exchange, 400, object("error", error).toString());
            }
        }
    }

    private List<ObjectNode> respond(ModelRequest request) {
        List<ObjectNode> items = new ArrayList<>();
        if (request.isCompaction()) {
            items.add(item("compaction", "cmp", "encrypted_content", ciphertext()));
        } else {
            Deque<Reply> replies = request.fromSubagent() ? subagentScript : script;
            Reply reply = replies.isEmpty() ? unscripted.apply(request) : replies.remove();
            List<JsonNode> summary = List.of(object("type", "summary_text", "text", "**Weighing the options**"));
            items.add(item("reasoning", "rs", "summary", summary, "encrypted_content", ciphertext()));
            if (!reply.text().isEmpty()) {
                List<JsonNode> content = List.of(object("type", "output_text", "text", reply.text()));
                String phase = reply.calls().isEmpty() ? "final_answer" : "commentary";
                items.add(item("message", "msg", "role", "assistant", "phase", phase, "content", content));
            }
            boolean codeMode = request.body().findValues("name").contains(StringNode.valueOf("exec"));
            reply.calls().forEach(call -> items.add(callItem(codeMode ? asScript(call) : call)));
        }
        ledger.issued(items);
        return items;
    }

    /** Most models reach their tools through a script that they pass to {@code exec}. */
    private static Reply.Call asScript(Reply.Call call) {
        if (!call.namespace().isEmpty()) {
            return call;
        }
        String field = call.name().equals("exec_command") ? ".output" : "";
        String script = "text((await tools.%s(%s))%s);".formatted(call.name(), call.input(), field);
        return new Reply.Call("", "exec", StringNode.valueOf(script));
    }

    private ObjectNode callItem(Reply.Call call) {
        ObjectNode item = call.input().isString()
                ? item("custom_tool_call", "ctc", "status", "completed", "input", call.input())
                : item("function_call", "fc", "arguments", call.input().toString());
        item.put("name", call.name()).put("call_id", newId("call"));
        return call.namespace().isEmpty() ? item : item.put("namespace", call.namespace());
    }

    private static ObjectNode item(String type, String idPrefix, Object... fields) {
        return object("type", type, "id", newId(idPrefix)).setAll(object(fields));
    }

    private static String newId(String prefix) {
        return prefix + "_" + UUID.randomUUID().toString().replace("-", "");
    }

    private String ciphertext() {
        byte[] noise = new byte[900];
        random.nextBytes(noise);
        return Base64.getUrlEncoder().encodeToString(noise);
    }

    private static String events(List<ObjectNode> items, int inputTokens) {
        ObjectNode response = object("id", newId("resp"));
        StringBuilder stream = new StringBuilder(event(object("type", "response.created", "response", response)));
        items.forEach(item -> stream.append(event(object("type", "response.output_item.done", "item", item))));
        response.set(
                "usage", object("input_tokens", inputTokens, "output_tokens", 50, "total_tokens", inputTokens + 50));
        return stream + event(object("type", "response.completed", "response", response));
    }

    private static String event(JsonNode data) {
        return "event: " + text(data, "type") + "\ndata: " + data + "\n\n";
    }

    private static void send(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            byte[] bytes = body.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", status == 200 ? "text/event-stream" : "application/json");
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
