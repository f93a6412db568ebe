package dev.rollcall.handoff.bundle;

import dev.rollcall.json.Json;
import dev.rollcall.text.secret.Secret;
import dev.rollcall.text.secret.SecretKind;
import dev.rollcall.text.secret.Secrets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The strings of a JSON document, keys included. Secrets are sought in each decoded string and not in the file's
 * bytes, so that redaction keeps the JSON valid and removes exactly what a scan finds.
 */
public final class JsonText {
    private JsonText() {}

    private interface Change {
        String apply(String key, String text);
    }

    /** The document with every string changed. */
    public static Json map(Json document, UnaryOperator<String> change) {
        return map(document, "", (key, text) -> change.apply(text));
    }

    public static Json redact(Json document) {
        return map(document, "", (key, text) -> {
            String clean = Secrets.redact(text);
            return Secrets.isAssigned(key, clean) ? Secrets.mark(SecretKind.SECRET_ASSIGNMENT) : clean;
        });
    }

    private static Json map(Json value, String key, Change change) {
        StringBuilder json = new StringBuilder(value.size());
        append(json, value, key, change);
        return Json.tryParse(json.toString());
    }

    private static void append(StringBuilder json, Json value, String key, Change change) {
        if (value.isString()) {
            String text = value.text();
            String changed = change.apply(key, text);
            json.append(changed.equals(text) ? value : Json.of(changed));
        } else if (value.isArray() || value.isObject()) {
            int start = json.append(value.isArray() ? '[' : '{').length();
            for (Json element : value.elements()) {
                append(json.append(json.length() > start ? "," : ""), element, key, change);
            }
            for (Json.Member member : value.members()) {
                json.append(json.length() > start ? "," : "").append(Json.of(change.apply("", member.key())));
                append(json.append(':'), member.value(), member.key(), change);
            }
            json.append(value.isArray() ? ']' : '}');
        } else {
            json.append(value);
        }
    }

    static void findSecrets(Json document, String file, List<Finding> findings) {
        find(document, "", file, "", findings);
    }

    private static void find(Json value, String key, String file, String field, List<Finding> findings) {
        if (value.isString()) {
            String text = value.text();
            if (!findIn(text, file, field, findings) && Secrets.isAssigned(key, text)) {
                findings.add(Finding.secret(place(file, field), SecretKind.SECRET_ASSIGNMENT));
            }
        }
        int index = 0;
        for (Json element : value.elements()) {
            find(element, key, file, field + "[" + index++ + "]", findings);
        }
        for (Json.Member member : value.members()) {
            findIn(member.key(), file, field, findings);
            find(member.value(), member.key(), file, (field.isEmpty() ? "" : field + ".") + member.key(), findings);
        }
    }

    private static boolean findIn(String text, String file, String field, List<Finding> findings) {
        Set<SecretKind> kinds = EnumSet.noneOf(SecretKind.class);
        for (Secret secret : Secrets.find(text)) {
            if (kinds.add(secret.kind())) {
                findings.add(Finding.secret(place(file, field), secret.kind()));
            }
        }
        return !kinds.isEmpty();
    }

    static String place(String file, String field) {
        return field.isEmpty() ? file : file + ", field " + field;
    }

    /** The records of JSON Lines, with {@link Json#MISSING} for a line that is not JSON. */
    public static List<Json> records(String text) {
        List<Json> records = new ArrayList<>();
        for (String line : lines(text)) {
            records.add(Json.tryParse(line));
        }
        return records;
    }

    static List<String> lines(String text) {
        List<String> lines = List.of(text.split("\n", -1));
        return lines.subList(0, lines.size() - (text.isEmpty() || text.endsWith("\n") ? 1 : 0));
    }

    /** An array's elements, each read into a value. */
    public static <T> List<T> each(Json array, Function<Json, T> read) {
        List<T> values = new ArrayList<>();
        for (Json element : array.elements()) {
            values.add(read.apply(element));
        }
        return values;
    }
}
