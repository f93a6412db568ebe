package dev.rollcall.harness;

import static dev.rollcall.harness.Trees.text;

import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** What Codex sent to the mock model, and the reasons for which the mock refused it, if any. */
public record ModelRequest(JsonNode body, boolean fromSubagent, List<String> faults) {
    public List<JsonNode> items() {
        return body.path("input").valueStream().toList();
    }

    public List<JsonNode> items(String type) {
        return items().stream().filter(item -> text(item, "type").equals(type)).toList();
    }

    public boolean isCompaction() {
        return !items("compaction_trigger").isEmpty();
    }

    /** The text of each message of a role, in order. User messages include the context that Codex injects. */
    public List<String> messages(String role) {
        return items("message").stream()
                .filter(item -> text(item, "role").equals(role))
                .map(item -> joined(item.path("content")))
                .toList();
    }

    /** The text of each tool output, in order. */
    public List<String> outputs() {
        return items().stream()
                .filter(item -> text(item, "type").endsWith("_call_output"))
                .map(item -> item.path("output").isString() ? text(item, "output") : joined(item.path("output")))
                .toList();
    }

    private static String joined(JsonNode parts) {
        return parts.valueStream().map(part -> text(part, "text")).collect(Collectors.joining());
    }
}
