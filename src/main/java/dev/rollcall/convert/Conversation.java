package dev.rollcall.convert;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.Entry;
import dev.rollcall.json.Json;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Session;
import dev.rollcall.session.Step;
import dev.rollcall.session.Transcript;
import dev.rollcall.session.Turn;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** Walks one thread's turns and hands each step, as Claude Code would have recorded it, to a {@link Window}. */
final class Conversation {
    private static final String SPAWN = "spawn_agent";

    /** Writes the files of the thread's subagents. */
    interface Subagents {
        /** Empty if that thread is not here, or has been carried already. */
        Optional<Subagent> carry(String threadId, String toolUseId) throws IOException;

        /** Looks through the whole home, for the subagents whose ids the thread did not record. */
        void carryTheRest() throws IOException;
    }

    record Result(Window.Sent sent, Counter counter, int messages, String lastAnswer, Instant start, Instant end) {}

    private final Session session;
    private final Uses uses;
    private final Window window;
    private final Subagents subagents;
    private final Counter counter = new Counter();
    private final long seed;
    private int messages;
    private boolean unknownSubagents;
    private String lastAnswer = "";
    private Instant now;

    Conversation(Session session, Uses uses, Window window, Subagents subagents) {
        this.session = session;
        this.uses = uses;
        this.window = window;
        this.subagents = subagents;
        this.seed = Ids.hash(session.id());
        this.now = session.header().createdAt();
    }

    /** Writes the thread, with or without the history that a subagent was given by its parent. */
    Result write(Job job, boolean inherited) throws IOException {
        long total = 0;
        for (Entry entry : session.entries()) {
            total += entry.length();
        }
        long done = 0;
        try (Transcript transcript = new Transcript(session)) {
            for (Turn turn : session.turns()) {
                if (inherited || !transcript.isInherited(turn)) {
                    turn(transcript, turn, job);
                }
                for (Entry entry : session.entries(turn)) {
                    done += entry.length();
                }
                job.progress("Converting", done, total, turn.to(), window.tokensSeen());
            }
        }
        if (unknownSubagents) {
            subagents.carryTheRest();
        }
        return new Result(
                window.finish(now),
                counter,
                messages,
                lastAnswer,
                session.header().createdAt(),
                now);
    }

    private void turn(Transcript transcript, Turn turn, Job job) throws IOException {
        int before = messages;
        for (Step step : transcript.steps(turn)) {
            job.checkCancelled();
            if (step instanceof Step.Compaction compaction) {
                window.compact(transcript.summary(compaction));
                continue;
            }
            now = step.at();
            if (step instanceof Step.Call call) {
                call(call, transcript.outcome(call));
            } else if (step instanceof Step.Prompt prompt) {
                prompt(Content.of(Json.of(prompt.text()), transcript.images(prompt)), Message.Sender.USER);
            } else if (step instanceof Step.Mail mail) {
                boolean task = messages == before && session.header().parentThreadId() != null;
                prompt(Content.of(mail.text()), task ? Message.Sender.USER : Message.Sender.SYSTEM);
            } else if (step instanceof Step.Answer answer && !Content.isBlank(answer.text())) {
                lastAnswer = answer.text();
                add(new Message.Answer(now, Json.of(answer.text())));
            } else if (step instanceof Step.Thought thought) {
                add(new Message.Thinking(now, Json.of(thought.text())));
            }
        }
        if (transcript.isAborted(turn) && messages > before) {
            prompt(Content.of("[Request interrupted by user]"), Message.Sender.INTERRUPTION);
        }
    }

    private void prompt(Content content, Message.Sender sender) throws IOException {
        if (!content.isEmpty()) {
            add(new Message.Prompt(now, content, sender));
        }
    }

    private void call(Step.Call call, Outcome outcome) throws IOException {
        String thread = outcome.agentThreadId();
        Optional<Subagent> subagent = thread == null ? Optional.empty() : subagents.carry(thread, nextId());
        unknownSubagents |=
                call.input().contains(SPAWN) || (thread == null && call.tool().equals(SPAWN));
        if (subagent.isPresent() && call.tool().equals(SPAWN)) {
            String task = requireNonNullElse(
                    Json.tryParse(call.input()).get("message").textOrNull(), call.input());
            add(new Message.Use(
                    now,
                    nextId(),
                    subagent.get().call(task, outcome.result().text().text()),
                    ""));
            return;
        }
        for (Uses.Use use : uses.of(call, outcome)) {
            add(new Message.Use(now, nextId(), use.tool(), use.command()));
        }
    }

    /** Codex's own ids may repeat or hold characters that the API refuses, and one call may become many. */
    private String nextId() {
        return Ids.toolUse(seed, counter.calls());
    }

    private void add(Message message) throws IOException {
        if (messages++ == 0 && !(message instanceof Message.Prompt)) {
            window.add(new Message.Prompt(
                    now, Content.of("(The session's first prompt was not recorded.)"), Message.Sender.SYSTEM));
        }
        counter.add(message);
        window.add(message);
    }
}
