package dev.rollcall.harness;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** JSON trees for tests, from a parser other than the one under test. */
public final class Trees {
    private Trees() {}

    public static JsonNode parse(String json) {
        return JsonMapper.shared().readTree(json);
    }

    /** An object from alternating names and values. */
    public static ObjectNode object(Object... namesAndValues) {
        ObjectNode object = JsonMapper.shared().createObjectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.set((String) namesAndValues[i], JsonMapper.shared().valueToTree(namesAndValues[i + 1]));
        }
        return object;
    }

    /** A string field, or the empty string if it is absent or null. */
    public static String text(JsonNode object, String field) {
        return object.path(field).isString() ? object.path(field).stringValue() : "";
    }
}
