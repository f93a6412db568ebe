package dev.rollcall.convert;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.Items;
import dev.rollcall.json.Json;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Session;
import dev.rollcall.session.Step;
import dev.rollcall.text.Fnv;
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

    record Result(Window.Sent sent, Counter counter, String lastAnswer, Instant start, Instant end) {}

    private final Session session;
    private final Uses uses;
    private final Window window;
    private final Subagents subagents;
    private final Counter counter = new Counter();
    private final long seed;
    private int messages;
    private boolean unknownSubagents;
    private boolean compactedLater;
    private String lastAnswer = "";
    private Instant now;

    Conversation(Session session, Uses uses, Window window, Subagents subagents) {
        this.session = session;
        this.uses = uses;
        this.window = window;
        this.subagents = subagents;
        this.seed = Fnv.of(session.id());
        this.now = session.header().createdAt();
    }

    /** Writes the thread, with or without the history that a subagent was given by its parent. */
    Result write(Job job, boolean inherited) throws IOException {
        try (Source source = new Source(session, inherited)) {
            source.forEach(
                    this::step,
                    (done, total) -> job.progress("Converting", done, total, messages, window.tokensSeen()));
        }
        if (messages == 0) {
            open();
        }
        if (unknownSubagents) {
            subagents.carryTheRest();
        }
        return new Result(
                window.finish(now), counter, lastAnswer, session.header().createdAt(), now);
    }

    private void step(Source.Read read) throws IOException {
        Step step = read.step();
        compactedLater = read.compactedLater();
        now = step instanceof Step.Compaction ? now : step.at();
        switch (step) {
            case Step.Compaction _ -> window.compact(read.summary());
            case Step.Call call -> call(call, requireNonNull(read.outcome()));
            case Step.Prompt prompt -> prompt(Content.of(Json.of(prompt.text()), read.images()), Message.Sender.USER);
            case Step.Mail mail -> {
                boolean task = read.opens() && session.header().parentThreadId() != null;
                prompt(Content.of(mail.text()), task ? Message.Sender.USER : Message.Sender.SYSTEM);
            }
            case Step.Answer answer
            when !Content.isBlank(answer.text()) -> {
                lastAnswer = answer.text();
                add(new Message.Answer(now, Json.of(answer.text())));
            }
            case Step.Thought thought -> add(new Message.Thinking(now, Json.of(thought.text())));
            case Step.Answer _ -> {}
        }
        if (read.interrupted()) {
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
            Json message = Json.tryParse(call.input()).get("message");
            String task = message.isString() ? Items.readable(message) : call.input();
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
        if (messages == 0 && !(message instanceof Message.Prompt)) {
            open();
        }
        messages++;
        counter.add(message);
        window.add(message, compactedLater);
    }

    /** A request must start with the user. */
    private void open() throws IOException {
        prompt(Content.of("(Codex recorded no first prompt.)"), Message.Sender.SYSTEM);
    }
}
