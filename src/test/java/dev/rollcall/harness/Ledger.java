package dev.rollcall.harness;

import static dev.rollcall.harness.Trees.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * Remembers what the mock model issued, and finds what a strict Responses API would refuse in a history that is sent
 * back. The rules model errors that users of the hosted API report; they are not a recording of it.
 */
final class Ledger {
    private final Map<String, List<String>> responseOfId = new HashMap<>();
    private final Set<String> ciphertexts = new HashSet<>();

    /** Notes one response. Its first item is its reasoning. */
    void issued(List<? extends JsonNode> response) {
        List<String> ids = response.stream().map(item -> text(item, "id")).toList();
        ids.forEach(id -> responseOfId.put(id, ids));
        response.forEach(item -> ciphertexts.add(text(item, "encrypted_content")));
    }

    List<String> faults(List<JsonNode> history) {
        List<String> faults = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        Map<String, String> awaitedOutputs = new HashMap<>();
        for (int i = 0; i < history.size(); i++) {
            JsonNode item = history.get(i);
            String type = text(item, "type");
            String id = text(item, "id");
            String callId = text(item, "call_id");
            if (!id.isEmpty() && !ids.add(id)) {
                faults.add(id + " is sent twice");
            }
            List<String> response = responseOfId.getOrDefault(id, List.of());
            if (response.size() > 1 && !ids.contains(response.get(0))) {
                faults.add(id + " is sent without its reasoning");
            }
            String nextId = i + 1 < history.size() ? text(history.get(i + 1), "id") : "";
            if (type.equals("reasoning") && response.size() > 1 && !nextId.equals(response.get(1))) {
                faults.add(id + " is not followed by the item that it led to");
            }
            if (type.endsWith("_call") && !callId.isEmpty()) {
                awaitedOutputs.put(callId, type.replace("local_shell", "function") + "_output");
            } else if (type.endsWith("_call_output") && !awaitedOutputs.remove(callId, type)) {
                faults.add("the output of " + callId + " has no call");
            }
            faults.addAll(shapeFaults(item));
        }
        awaitedOutputs.keySet().forEach(callId -> faults.add(callId + " has no output"));
        return faults;
    }

    private List<String> shapeFaults(JsonNode item) {
        List<String> faults = new ArrayList<>();
        String type = text(item, "type");
        String ciphertext = text(item, "encrypted_content");
        if (!ciphertext.isEmpty() && !ciphertexts.contains(ciphertext)) {
            faults.add("a " + type + " item holds encrypted content that this account did not issue");
        }
        if (type.equals("reasoning")
                && ciphertext.isEmpty()
                && !text(item, "id").isEmpty()) {
            faults.add(text(item, "id") + " refers to reasoning that is not stored");
        }
        if (text(item, "id").length() > 64 || text(item, "call_id").length() > 64) {
            faults.add("a " + type + " item has an id of more than 64 characters");
        }
        if (type.equals("message")) {
            String prefix = text(item, "role").equals("assistant") ? "output_" : "input_";
            for (JsonNode part : item.path("content")) {
                if (!text(part, "type").startsWith(prefix)) {
                    faults.add(text(part, "type") + " is no content for the role " + text(item, "role"));
                }
            }
        }
        return faults;
    }
}
