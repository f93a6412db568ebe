package dev.rollcall.codex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A running {@code codex app-server}. Changes go through it, so that Codex keeps its own databases right. */
public final class AppServer implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final Duration WIND_DOWN = Duration.ofSeconds(2);
    private static final long POLL_MILLIS = 50;

    private final Job job;
    private final Process process;
    private final BlockingQueue<Json> replies = new LinkedBlockingQueue<>();
    private Duration patience = PATIENCE;
    private int lastId;
    private boolean ready;
    private boolean stuck;

    private AppServer(Job job, Process process) {
        this.job = job;
        this.process = process;
    }

    /** Starts Codex without waiting for it, so that it can get ready while other work goes on. */
    public static AppServer start(Job job) throws IOException {
        Host host = job.host();
        // In its own home, Codex reads no project's configuration.
        ProcessBuilder builder = CodexProgram.process(host, "app-server")
                .directory(host.codexDir().toFile());
        AppServer server = new AppServer(
                job, builder.redirectError(ProcessBuilder.Redirect.DISCARD).start());
        Thread listener = new Thread(server::listen, "rollcall-app-server");
        listener.setDaemon(true);
        listener.start();
        server.send(
                "initialize",
                Json.OBJECT.with(
                        "clientInfo", Json.OBJECT.with("name", "rollcall").with("version", "1")));
        return server;
    }

    /**
     * Calls a method and returns its result.
     *
     * @throws Problem if Codex refuses, ends or does not answer in time
     */
    public Json request(String method, Json parameters) {
        if (!ready) {
            await("initialize");
            write(Json.OBJECT.with("method", "initialized"));
            ready = true;
        }
        send(method, parameters);
        return await(method);
    }

    /** Waits this long for each answer, for work that cannot go on without Codex. */
    public void waitUpTo(Duration limit) {
        patience = limit;
    }

    /** Names a thread, which also gives it the row that Codex's picker needs. */
    public void name(String threadId, String name) {
        request("thread/name/set", Json.OBJECT.with("threadId", threadId).with("name", name));
    }

    private void send(String method, Json parameters) {
        write(Json.OBJECT.with("id", ++lastId).with("method", method).with("params", parameters));
    }

    private void write(Json message) {
        try {
            process.getOutputStream().write((message + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            // The wait for the reply reports it.
        }
    }

    private Json await(String method) {
        long deadline = System.nanoTime() + patience.toNanos();
        stuck = true;
        while (deadline - System.nanoTime() > 0) {
            job.checkCancelled();
            Json reply = poll();
            if (reply != null && reply.isMissing()) {
                replies.add(reply);
                throw Problem.failed("Codex ended before it answered " + method + ".")
                        .next("Run codex to see what stops it.");
            }
            if (reply != null && reply.get("id").number(0) == lastId) {
                stuck = false;
                if (reply.get("error").exists()) {
                    throw Problem.failed("Codex refused " + method + ": "
                            + reply.get("error").get("message").text());
                }
                return reply.get("result");
            }
        }
        throw Problem.failed("Codex did not answer " + method + " within " + patience.toSeconds() + " seconds.");
    }

    private @Nullable Json poll() {
        try {
            return replies.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Problem.cancelled();
        }
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line; (line = lines.readLine()) != null; ) {
                Json message = Json.tryParse(line);
                if (message.get("id").exists() && message.get("method").isMissing()) {
                    replies.add(message);
                }
            }
        } catch (IOException closed) {
            // The same as the end of its output.
        }
        replies.add(Json.MISSING);
    }

    /** Lets Codex finish, and ends it and its children if it does not. */
    @Override
    public void close() {
        try {
            process.getOutputStream().close();
            if (!stuck && process.waitFor(WIND_DOWN.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (IOException ended) {
            // Make sure below.
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
