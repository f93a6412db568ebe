package dev.rollcall.convert;

import static dev.rollcall.harness.Trees.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.harness.Account;
import dev.rollcall.harness.Rollout;
import dev.rollcall.harness.Trees;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A converted session, read with another parser and checked against the rules that make one resume intact. */
record Converted(List<JsonNode> records) {
    /** Converts a rollout as a dry run, with more flags. */
    static Converted of(Account user, Rollout rollout, String... flags) throws IOException {
        rollout.writeTo(user.codex);
        String[] arguments = Stream.concat(Stream.of("convert", rollout.id, "--dry-run"), Stream.of(flags))
                .toArray(String[]::new);
        return of(user.run(arguments).ok());
    }

    static Converted of(String jsonl) {
        Converted converted =
                new Converted(Stream.of(jsonl.split("\n")).map(Trees::parse).toList());
        Set<String> uuids = new HashSet<>();
        String parent = "";
        for (JsonNode record : converted.records) {
            if (record.has("uuid")) {
                assertEquals(parent, text(record, "parentUuid"));
                parent = text(record, "uuid");
                assertTrue(uuids.add(parent));
            }
        }
        List<JsonNode> sent = converted.sent();
        assertEquals("text", text(sent.getLast(), "type"));
        return converted;
    }

    /** The blocks that the model receives: those after the boundary, without thinking. */
    List<JsonNode> sent() {
        return blocks(records.subList(
                records.stream().map(record -> text(record, "subtype")).toList().lastIndexOf("compact_boundary") + 1,
                records.size()));
    }

    private static List<JsonNode> blocks(List<JsonNode> records) {
        return ApiRules.check(records.stream()
                .filter(record -> record.has("message") && !record.has("isVirtual"))
                .map(record -> record.path("message"))
                .toList());
    }

    /** One line for each block in the whole file, such as {@code Bash {"command":"ls"}} or {@code ! Exit code 1}. */
    String outline() {
        return blocks(records).stream().map(Converted::line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String line(JsonNode block) {
        JsonNode content = block.path("content");
        String line = switch (text(block, "type")) {
            case "text" -> text(block, "text");
            case "image" -> "<" + text(block.path("source"), "media_type") + ">";
            case "tool_use" -> text(block, "name") + " " + block.path("input");
            default ->
                (block.has("is_error") ? "! " : "> ")
                        + (content.isString() ? content.stringValue() : line(content.get(0)));
        };
        return line.strip().replace('\n', '|');
    }
}
