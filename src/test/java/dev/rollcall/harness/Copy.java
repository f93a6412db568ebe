package dev.rollcall.harness;

import static dev.rollcall.harness.Trees.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A rollout file as Codex would take it, read without the code under test. */
public record Copy(List<JsonNode> records) {
    public static Copy read(Path file) throws IOException {
        return new Copy(Files.readAllLines(file).stream().map(Trees::parse).toList());
    }

    public JsonNode header() {
        return records.get(0).get("payload");
    }

    /** What the model receives. */
    public List<JsonNode> items() {
        List<JsonNode> items = new ArrayList<>();
        for (JsonNode record : records) {
            if (text(record, "type").equals("compacted")) {
                items.clear();
                record.path("payload").path("replacement_history").forEach(items::add);
            } else if (text(record, "type").equals("response_item")) {
                items.add(record.get("payload"));
            }
        }
        return items;
    }

    public List<JsonNode> items(String type) {
        return items().stream().filter(item -> text(item, "type").equals(type)).toList();
    }

    /** The first text of each message that the model receives in a role. */
    public List<String> messages(String role) {
        return items("message").stream()
                .filter(item -> text(item, "role").equals(role))
                .map(item -> text(item.path("content").path(0), "text"))
                .toList();
    }

    public List<String> outputs() {
        return items().stream()
                .filter(item -> text(item, "type").endsWith("_output"))
                .map(item -> text(item, "output"))
                .toList();
    }

    /** The prompts and answers on screen, in order. */
    public List<String> screen() {
        List<String> shown = new ArrayList<>();
        for (JsonNode record : records) {
            JsonNode event = record.path("payload");
            if (text(record, "type").equals("event_msg") && event.has("message")) {
                shown.add(text(event, "message"));
            } else if (text(event.path("item"), "type").endsWith("Message")) {
                shown.add(text(event.path("item").path("content").path(0), "text"));
            }
        }
        return shown;
    }

    /** Why a strict API would refuse these items, if it had issued those of the source. */
    public List<String> faults(Copy source) {
        Ledger ledger = new Ledger();
        List<JsonNode> all = source.records.stream()
                .map(record -> record.path("payload"))
                .filter(item -> item.has("id") && item.has("type"))
                .toList();
        for (int i = 0; i + 1 < all.size(); i++) {
            if (text(all.get(i), "type").equals("reasoning")) {
                ledger.issued(all.subList(i, i + 2));
            }
        }
        source.items("compaction").forEach(summary -> ledger.issued(List.of(summary)));
        return ledger.faults(items());
    }

    /** Every record but the header, without the thread's id. */
    public String body() {
        return records.stream()
                .skip(1)
                .map(JsonNode::toString)
                .collect(Collectors.joining("\n"))
                .replace(text(header(), "id"), "ID");
    }
}
