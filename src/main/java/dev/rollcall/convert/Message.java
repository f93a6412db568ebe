package dev.rollcall.convert;

import dev.rollcall.json.Json;
import java.time.Instant;

/** One piece of a Claude Code conversation. A session can be cut between any two. */
sealed interface Message {
    Instant time();

    /** Who a user message is from. */
    enum Sender {
        USER,
        /** A subagent or Codex itself: the model receives the message, and the screen does not show it. */
        SYSTEM,
        /** The marker that Claude Code shows as an interruption. */
        INTERRUPTION,
        /** What follows a compaction boundary. */
        SUMMARY
    }

    record Prompt(Instant time, Content content, Sender sender) implements Message {}

    record Answer(Instant time, Json text) implements Message {}

    record Thinking(Instant time, Json text) implements Message {}

    /**
     * A call together with its result.
     *
     * @param command the shell command that it stands for, or empty
     */
    record Use(Instant time, String id, Tool tool, String command) implements Message {}
}
