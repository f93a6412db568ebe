package dev.rollcall.handoff.bundle;

import static java.util.Objects.requireNonNull;

import dev.rollcall.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The published JSON Schemas, and a check of a document against them.
 *
 * <p>It knows only the keywords that they use, because loading a full validator takes longer than a whole command.
 * A test holds it to the verdicts of one.
 */
public enum Schema {
    STATE("state.schema.json"),
    DRAFT("draft.schema.json");

    private static final int MOST_FINDINGS = 50;

    private final String resource;

    Schema(String resource) {
        this.resource = resource;
    }

    public byte[] bytes() {
        try (InputStream in = requireNonNull(Schema.class.getResourceAsStream(resource))) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** What is wrong with a document, field by field. */
    public List<Finding> check(Json document, String file) {
        Json root = Json.tryParse(bytes());
        Walk walk = new Walk(root.get("$defs"), file, new ArrayList<>());
        walk.check(document, root, "");
        return walk.findings();
    }

    private record Walk(Json definitions, String file, List<Finding> findings) {
        void check(Json value, Json rule, String field) {
            String reference = rule.get("$ref").text();
            List<String> types = texts(rule.get("type"));
            List<String> choices = texts(rule.get("enum"));
            if (!reference.isEmpty()) {
                check(value, definitions.get(reference.substring("#/$defs/".length())), field);
            } else if (!types.isEmpty() && !types.contains(typeOf(value))) {
                add(field, "must be of type " + String.join(" or ", types) + ", not " + typeOf(value));
            } else if (!choices.isEmpty() && !choices.contains(value.text())) {
                add(field, "must be one of " + String.join(", ", choices));
            } else if (value.isObject()) {
                checkObject(value, rule, field.isEmpty() ? "" : field + ".");
            } else if (value.isString()) {
                checkString(value.text(), rule, field);
            }
            int index = 0;
            for (Json element : rule.get("items").exists() ? value.elements() : List.<Json>of()) {
                check(element, rule.get("items"), field + "[" + index++ + "]");
            }
        }

        private void checkObject(Json value, Json rule, String prefix) {
            Map<String, Json> properties = new LinkedHashMap<>();
            for (Json.Member property : rule.get("properties").members()) {
                properties.put(property.key(), property.value());
            }
            Set<String> seen = new HashSet<>();
            for (Json.Member member : value.members()) {
                Json property = properties.get(member.key());
                if (!seen.add(member.key())) {
                    add(prefix + member.key(), "is given twice");
                } else if (property != null) {
                    check(member.value(), property, prefix + member.key());
                } else if (rule.get("additionalProperties").isFalse()) {
                    add(prefix + member.key(), "is unknown; the fields are " + String.join(", ", properties.keySet()));
                }
            }
            for (String name : texts(rule.get("required"))) {
                if (value.get(name).isMissing()) {
                    add(prefix + name, "is required");
                }
            }
        }

        private void checkString(String text, Json rule, String field) {
            String pattern = rule.get("pattern").text();
            if (text.length() < rule.get("minLength").number(0)) {
                add(field, "must not be empty");
            } else if (!pattern.isEmpty() && !text.matches(pattern)) {
                add(field, "must match " + pattern);
            }
        }

        private void add(String field, String message) {
            if (findings.size() < MOST_FINDINGS) {
                findings.add(new Finding(Finding.Check.SCHEMA, JsonText.place(file, field), message));
            }
        }
    }

    private static List<String> texts(Json value) {
        return value.isString() ? List.of(value.text()) : JsonText.each(value, Json::text);
    }

    private static String typeOf(Json value) {
        if (value.isNumber()) {
            return Double.parseDouble(value.toString()) % 1 == 0 ? "integer" : "number";
        }
        if (value.isObject() || value.isArray()) {
            return value.isObject() ? "object" : "array";
        }
        return value.isString() ? "string" : value.exists() ? "boolean" : "null";
    }
}
