package dev.rollcall.demo;

import static dev.rollcall.codex.NewItems.message;
import static dev.rollcall.codex.NewItems.typed;

import dev.rollcall.bus.Host;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.json.Json;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A story written out as Codex would have recorded it. */
final class Recording {
    private static final int WINDOW = 258_400;
    private static final long FIXED_CONTEXT = 9_000;
    private static final Duration RECORD_GAP = Duration.ofSeconds(2);

    private final Story story;
    private final Path project;
    private final Random random;
    private final Instant started;
    private final String id;
    private final List<Json> records = new ArrayList<>();
    private final List<Json> prompts = new ArrayList<>();
    private long context = FIXED_CONTEXT;

    Recording(Story story, Host host) {
        this.story = story;
        this.project = host.userHome().resolve("src").resolve(story.project());
        this.random = new Random(story.turns().getFirst().hashCode());
        this.started = host.now().minus(story.age()).minus(Duration.ofHours(1));
        this.id = RolloutFile.newId(started, random);
    }

    String id() {
        return id;
    }

    Story story() {
        return story;
    }

    Path project() {
        return project;
    }

    Instant ended() {
        return started.plus(Duration.ofHours(1));
    }

    Path file(Path codexDir) {
        Path file = new CodexHome(codexDir).newRollout(id, started, ZoneOffset.UTC);
        return story.twist() == Story.Twist.ARCHIVED
                ? codexDir.resolve("archived_sessions").resolve(file.getFileName())
                : file;
    }

    /** Writes the rollout, as a subagent's if it has a parent. */
    void write(Path codexDir, @Nullable Recording parent) throws IOException {
        add("session_meta", header(parent));
        for (int turn = 0; turn < story.turns().size(); turn += 2) {
            turn(turn);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < records.size(); i++) {
            Instant time = i == 0 ? started : ended().minus(RECORD_GAP.multipliedBy(records.size() - 1L - i));
            String line = "{\"timestamp\":\"" + Times.iso(time) + "\","
                    + records.get(i).toString().substring(1);
            boolean torn = story.twist() == Story.Twist.DAMAGED && i > 40 && i < 50 && line.contains("call_output");
            text.append(torn ? line.substring(0, line.length() / 2) : line).append('\n');
        }
        Demo.write(file(codexDir), text.toString());
    }

    private Json header(@Nullable Recording parent) {
        Json header = Json.OBJECT
                .with("id", id)
                .with("timestamp", Times.iso(started))
                .with("cwd", project.toString())
                .with("originator", "rollcall-demo")
                .with("cli_version", "0.144.6")
                .with("source", story.twist() == Story.Twist.EXEC ? "exec" : "cli")
                .with("model_provider", story.twist() == Story.Twist.OTHER_PROVIDER ? "azure" : "openai")
                .with("git", Json.OBJECT.with("branch", story.branch()));
        if (parent == null) {
            return header;
        }
        Json spawn = Json.OBJECT.with("parent_thread_id", parent.id).with("depth", 1);
        return header.with("parent_thread_id", parent.id)
                .with("source", Json.OBJECT.with("subagent", Json.OBJECT.with("thread_spawn", spawn)));
    }

    private void turn(int index) {
        String turnId = "turn-" + (index / 2 + 1);
        String prompt = story.turns().get(index);
        String answer = story.turns().get(index + 1);
        add("event_msg", typed("task_started").with("turn_id", turnId).with("model_context_window", WINDOW));
        add(
                "turn_context",
                Json.OBJECT
                        .with("turn_id", turnId)
                        .with("cwd", project.toString())
                        .with("model", "gpt-5.5"));
        prompts.add(message("user", prompt));
        item(prompts.getLast());
        add("event_msg", typed("user_message").with("message", prompt));
        if (story.twist() == Story.Twist.COMPACTED && index == 4) {
            compact();
        }
        for (int left = story.calls() + random.nextInt(story.calls() / 2) - story.calls() / 4; left >= 0; left--) {
            String callId = "call_" + records.size();
            if (left % 3 == 2) {
                reason(left == 2 ? "Confirming the cause with a test" : "Reading the code that is involved");
            }
            ToolUse use = ToolUse.at(left, story.module(), random);
            item(use.call().with("call_id", callId));
            item(use.output().with("call_id", callId));
        }
        add("event_msg", typed("agent_message").with("message", answer));
        item(message("assistant", answer).with("phase", "final_answer"));
        if (story.twist() != Story.Twist.UNCOUNTED) {
            Json usage = Json.OBJECT
                    .with("input_tokens", context)
                    .with("cached_input_tokens", 0)
                    .with("output_tokens", 0)
                    .with("reasoning_output_tokens", 0)
                    .with("total_tokens", context);
            add(
                    "event_msg",
                    typed("token_count")
                            .with(
                                    "info",
                                    Json.OBJECT
                                            .with("total_token_usage", usage)
                                            .with("last_token_usage", usage)
                                            .with("model_context_window", WINDOW)));
        }
        add("event_msg", typed("task_complete").with("turn_id", turnId).with("last_agent_message", answer));
    }

    private void reason(String summary) {
        byte[] opaque = new byte[1500 + random.nextInt(2500)];
        random.nextBytes(opaque);
        add(
                "response_item",
                typed("reasoning")
                        .with("summary", Json.array(typed("summary_text").with("text", summary)))
                        .with("encrypted_content", Base64.getUrlEncoder().encodeToString(opaque)));
        context += opaque.length / 20;
    }

    private void compact() {
        String summary = "So far: " + story.turns().get(1) + " " + story.turns().get(3);
        List<Json> history = new ArrayList<>(prompts);
        history.add(message("user", summary));
        add("compacted", Json.OBJECT.with("message", summary).with("replacement_history", Json.array(history)));
        add("event_msg", typed("context_compacted"));
        context = FIXED_CONTEXT + Json.array(history).tokens();
    }

    private void item(Json payload) {
        context += payload.tokens();
        add("response_item", payload);
    }

    private void add(String type, Json payload) {
        records.add(typed(type).with("payload", payload));
    }
}
