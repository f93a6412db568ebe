package dev.rollcall.harness;

import static dev.rollcall.harness.Trees.object;
import static dev.rollcall.harness.Trees.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Drives {@code codex app-server}, the interface on which Codex's own screens are built. */
public final class AppServer implements AutoCloseable {
    private final Sandbox sandbox;
    private final MockModel model;
    private final Path log;
    private final Process process;
    private final Writer requests;
    private final BlockingQueue<JsonNode> incoming = new LinkedBlockingQueue<>();
    private final List<JsonNode> passedOver = new ArrayList<>();
    private int lastId;

    AppServer(Sandbox sandbox, MockModel model) throws IOException, InterruptedException {
        this.sandbox = sandbox;
        this.model = model;
        log = Files.createTempFile(sandbox.home().getParent(), "app-server", ".log");
        process = sandbox.process("codex", "app-server")
                .redirectError(log.toFile())
                .start();
        requests = process.outputWriter(UTF_8);
        Thread reader = new Thread(() -> {
            process.inputReader(UTF_8).lines().map(Trees::parse).forEach(incoming::add);
            incoming.add(MissingNode.getInstance());
        });
        reader.setDaemon(true);
        reader.start();
        JsonNode client = object("name", "codex_vscode", "version", "1");
        call("initialize", "clientInfo", client, "capabilities", object("experimentalApi", true));
        send(object("method", "initialized"));
    }

    /** Calls a method with alternating parameter names and values, and returns its result. Fails on an error. */
    public JsonNode call(String method, Object... parameters) throws IOException, InterruptedException {
        int id = ++lastId;
        send(object("id", id, "method", method, "params", object(parameters)));
        JsonNode answer =
                await(message -> !message.has("method") && message.path("id").asInt() == id);
        assertFalse(answer.has("error"), () -> method + ": " + answer.path("error"));
        return answer.path("result");
    }

    /** The first message not yet taken that passes the test. */
    public JsonNode await(Predicate<JsonNode> wanted) throws IOException, InterruptedException {
        for (int i = 0; ; i++) {
            if (i == passedOver.size()) {
                JsonNode next = incoming.poll(2, TimeUnit.MINUTES);
                if (next == null || next.isMissingNode()) {
                    fail("Codex stopped answering: " + Files.readString(log));
                }
                passedOver.add(next);
            }
            if (wanted.test(passedOver.get(i))) {
                return passedOver.remove(i);
            }
        }
    }

    /** Starts a thread in the sandbox's project, with further parameters as in {@link #call}, and returns its id. */
    public String startThread(Object... parameters) throws IOException, InterruptedException {
        List<Object> all = new ArrayList<>(List.of("cwd", sandbox.project().toString()));
        all.addAll(List.of(parameters));
        return text(call("thread/start", all.toArray()).path("thread"), "id");
    }

    public void resume(String thread) throws IOException, InterruptedException {
        call("thread/resume", "threadId", thread, "excludeTurns", true);
    }

    /** Plays one whole turn, in which the model gives these replies, and returns the turn's id. */
    public String turn(String thread, String prompt, Reply... replies) throws IOException, InterruptedException {
        model.script(replies);
        call("turn/start", "threadId", thread, "input", List.of(object("type", "text", "text", prompt)));
        return awaitTurn(thread);
    }

    public void compact(String thread) throws IOException, InterruptedException {
        call("thread/compact/start", "threadId", thread);
        awaitTurn(thread);
    }

    /** Forks a thread and returns the new one's id. */
    public String fork(String thread) throws IOException, InterruptedException {
        return text(call("thread/fork", "threadId", thread).path("thread"), "id");
    }

    /** The rows of Codex's session picker, which come from its database and not from the files. */
    public List<JsonNode> picker() throws IOException, InterruptedException {
        return pages("thread/list", "useStateDbOnly", true);
    }

    /** What Codex shows of a thread that is open. */
    public Screen screen(String thread) throws IOException, InterruptedException {
        JsonNode summary = call("thread/read", "threadId", thread).path("thread");
        Iterable<JsonNode> turns = text(summary, "historyMode").equals("paginated")
                ? pages("thread/turns/list", "threadId", thread, "itemsView", "full", "sortDirection", "asc")
                : call("thread/read", "threadId", thread, "includeTurns", true).at("/thread/turns");
        Screen screen = new Screen(new ArrayList<>(), new ArrayList<>());
        for (JsonNode turn : turns) {
            for (JsonNode item : turn.path("items")) {
                switch (text(item, "type")) {
                    case "userMessage" -> screen.prompts().add(text(item.at("/content/0"), "text"));
                    case "agentMessage" -> screen.answers().add(text(item, "text"));
                    default -> {}
                }
            }
        }
        return screen;
    }

    /** The conversation as the user sees it. */
    public record Screen(List<String> prompts, List<String> answers) {}

    private String awaitTurn(String thread) throws IOException, InterruptedException {
        JsonNode turn = await(message -> text(message, "method").equals("turn/completed")
                        && text(message.path("params"), "threadId").equals(thread))
                .at("/params/turn");
        assertEquals("completed", text(turn, "status"), () -> turn.path("error").toString());
        return text(turn, "id");
    }

    private List<JsonNode> pages(String method, Object... parameters) throws IOException, InterruptedException {
        List<JsonNode> rows = new ArrayList<>();
        List<Object> all = new ArrayList<>(List.of(parameters));
        while (true) {
            JsonNode page = call(method, all.toArray());
            page.path("data").forEach(rows::add);
            if (!page.hasNonNull("nextCursor")) {
                return rows;
            }
            all.addAll(List.of("cursor", page.path("nextCursor")));
        }
    }

    private void send(JsonNode message) throws IOException {
        requests.write(message + "\n");
        requests.flush();
    }

    /** Ends Codex with no time to tidy up. */
    public void kill() {
        Sandbox.kill(process);
    }

    @Override
    public void close() throws IOException {
        requests.close();
        process.onExit().completeOnTimeout(process, 15, TimeUnit.SECONDS).join();
        if (process.isAlive()) {
            Sandbox.kill(process);
        }
    }
}
