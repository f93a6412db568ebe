package dev.rollcall.handoff.bundle;

import dev.rollcall.json.Json;
import dev.rollcall.text.secret.Secret;
import dev.rollcall.text.secret.SecretKind;
import dev.rollcall.text.secret.Secrets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The strings of a JSON document, keys included. Secrets are sought in each decoded string and not in the file's
 * bytes, so that redaction keeps the JSON valid and removes exactly what a scan finds.
 */
public final class JsonText {
    private JsonText() {}

    /** The document with every string changed and then redacted. */
    public static Json redact(Json document, UnaryOperator<String> first) {
        return redact(document, "", first);
    }

    public static Json redact(Json document) {
        return redact(document, text -> text);
    }

    private static Json redact(Json value, String key, UnaryOperator<String> first) {
        if (value.isString()) {
            String text = value.text();
            String clean = Secrets.redact(first.apply(text));
            clean = Secrets.isAssigned(key, clean) ? Secrets.mark(SecretKind.SECRET_ASSIGNMENT) : clean;
            return clean.equals(text) ? value : Json.of(clean);
        }
        if (value.isArray()) {
            return Json.array(each(value, element -> redact(element, key, first)));
        }
        if (!value.isObject()) {
            return value;
        }
        StringJoiner object = new StringJoiner(",", "{", "}");
        for (Json.Member member : value.members()) {
            object.add(Json.of(Secrets.redact(member.key())) + ":" + redact(member.value(), member.key(), first));
        }
        return Json.tryParse(object.toString());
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

    /** An array's elements, each read into a value. */
    public static <T> List<T> each(Json array, Function<Json, T> read) {
        List<T> values = new ArrayList<>();
        for (Json element : array.elements()) {
            values.add(read.apply(element));
        }
        return values;
    }
}
