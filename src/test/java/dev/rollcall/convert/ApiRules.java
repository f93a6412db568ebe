package dev.rollcall.convert;

import static dev.rollcall.harness.Trees.object;
import static dev.rollcall.harness.Trees.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What the Messages API is reported to demand of a history, and the traces that Claude Code leaves when it mends one. */
final class ApiRules {
    private static final Map<String, Set<String>> KEYS = Map.of(
            "text", Set.of("type", "text", "cache_control"),
            "image", Set.of("type", "source", "cache_control"),
            "tool_use", Set.of("type", "id", "name", "input", "cache_control"),
            "tool_result", Set.of("type", "tool_use_id", "content", "is_error", "cache_control"));
    private static final List<String> MENDED = List.of(
            "[Tool result missing", "[Tool use interrupted", "(no content)", "No response requested", "__unparsed");

    private ApiRules() {}

    /** Fails on a message that would be refused; else gives all their blocks in order. */
    static List<JsonNode> check(List<JsonNode> messages) {
        assertEquals("user", text(messages.get(0), "role"));
        List<JsonNode> blocks = messages.stream().flatMap(ApiRules::blocks).toList();
        Set<String> ids = new HashSet<>();
        String unanswered = "";
        for (JsonNode block : blocks) {
            check(block);
            assertEquals(unanswered, text(block, "tool_use_id"), "A result must come directly after its call");
            unanswered = text(block, "id");
            assertTrue(unanswered.isEmpty() || ids.add(unanswered), unanswered);
        }
        assertEquals("", unanswered);
        return blocks;
    }

    private static void check(JsonNode block) {
        assertTrue(
                KEYS.getOrDefault(text(block, "type"), Set.of()).containsAll(block.propertyNames()), block::toString);
        assertTrue(MENDED.stream().noneMatch(block.toString()::contains), block::toString);
        switch (text(block, "type")) {
            case "text" -> assertFalse(text(block, "text").isBlank());
            case "image" -> assertTrue(Base64.getDecoder().decode(text(block.path("source"), "data")).length > 0);
            case "tool_use" -> {
                assertTrue((text(block, "id") + text(block, "name")).matches("[\\w-]+"), block::toString);
                assertTrue(block.path("input").isObject(), block::toString);
            }
            default -> blocks(block).forEach(ApiRules::check);
        }
    }

    private static Stream<JsonNode> blocks(JsonNode holder) {
        JsonNode content = holder.path("content");
        return content.isString() ? Stream.of(object("type", "text", "text", content)) : content.valueStream();
    }
}
