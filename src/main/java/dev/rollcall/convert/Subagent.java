package dev.rollcall.convert;

import dev.rollcall.json.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A subagent whose work has been written to its own file. */
record Subagent(String id, String name, Path file, Conversation.Result work) {
    private static final String TYPE = "general-purpose";

    /** What Claude Code keeps beside that file. The call's id is empty if no call is known to have started it. */
    Json metadata(String toolUseId, int depth) {
        return Json.OBJECT
                .with("agentType", TYPE)
                .with("description", name)
                .with("toolUseId", toolUseId.isEmpty() ? Json.MISSING : Json.of(toolUseId))
                .with("spawnDepth", depth)
                .with("finished", true);
    }

    /** The call that started it. Codex's own reply stays in the result, because later calls use the name in it. */
    Tool call(String task, String codexReply) {
        String report = work.lastAnswer().isEmpty() ? "(The subagent gave no answer.)" : work.lastAnswer();
        Json input = Json.OBJECT.with("description", name).with("prompt", task).with("subagent_type", TYPE);
        Content result =
                Content.of(report + "\n\nagentId: " + id + "\nTranscript: " + file + "\nIn Codex: " + codexReply);
        return new Tool(
                Tool.AGENT,
                input,
                result,
                false,
                () -> Json.OBJECT
                        .with("status", "completed")
                        .with("agentId", id)
                        .with("agentType", TYPE)
                        .with(
                                "totalDurationMs",
                                Duration.between(work.start(), work.end()).toMillis())
                        .with("totalTokens", work.sent().tokens())
                        .with("totalToolUseCount", work.counter().calls())
                        .with("usage", usage())
                        .with("prompt", task)
                        .with("content", Json.array(Content.block(Json.of(report)))));
    }

    private static Json usage() {
        Json usage = Json.OBJECT.with("input_tokens", 0).with("output_tokens", 0);
        for (String unknown : List.of(
                "cache_creation_input_tokens",
                "cache_read_input_tokens",
                "server_tool_use",
                "service_tier",
                "cache_creation")) {
            usage = usage.with(unknown, Json.NULL);
        }
        return usage;
    }
}
