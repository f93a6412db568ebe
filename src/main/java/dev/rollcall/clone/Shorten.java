package dev.rollcall.clone;

import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import java.util.List;
import java.util.StringJoiner;

/** Cuts the text inside JSON values. Cutting twice is the same as cutting once. */
final class Shorten {
    private static final String DOTS = "...";

    private Shorten() {}

    /** At most so many characters, and dots if there were more. */
    static String text(String text, int length) {
        int characters = text.length() <= length ? 0 : text.codePointCount(0, text.length());
        boolean fits = characters <= length || (characters <= length + DOTS.length() && text.endsWith(DOTS));
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, length)) + DOTS;
    }

    /** The value with every string in it cut. */
    static Json strings(Json value, int length) {
        if (value.size() <= length) {
            return value;
        }
        if (value.isString()) {
            // An emoji is one character here, and two to Java.
            String head = value.head((int) Math.min(value.size(), 2L * (length + DOTS.length() + 1)));
            String cut = text(head, length);
            return cut.equals(head) ? value : Json.of(cut);
        }
        if (value.isArray()) {
            List<Json> elements = value.elements();
            elements.replaceAll(element -> strings(element, length));
            return Json.array(elements);
        }
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (Json.Member member : value.members()) {
            members.add(Json.of(member.key()) + ":" + strings(member.value(), length));
        }
        return value.isObject() ? Json.tryParse(members.toString()) : value;
    }

    /** A call with its input cut. Arguments stay valid JSON. */
    static Json call(Kind kind, Json call, int length) {
        return call.update(Items.inputKey(kind), input -> {
            Json arguments =
                    kind == Kind.FUNCTION_CALL && input.size() > length ? Json.tryParse(input.text()) : Json.MISSING;
            return arguments.isObject() ? Json.of(strings(arguments, length).toString()) : strings(input, length);
        });
    }

    /** An output as one string that is cut. */
    static Json output(Json item, int length) {
        Json output = item.get("output");
        return item.replace(
                output,
                output.isArray() && output.size() > length
                        ? Json.of(text(Items.join(Parts.withoutImages(item).get("output"), "\n"), length))
                        : strings(output, length));
    }

    /** The screen's record of a command or patch, with what it printed or wrote cut to {@code length}. */
    static Json shown(Json event, int length) {
        Json item = Items.shown(event);
        Json cut = item;
        for (String key : List.of("aggregated_output", "formatted_output", "stdout", "stderr")) {
            cut = cut.update(key, value -> length == 0 && value.isString() ? Json.of("") : strings(value, length));
        }
        for (String key : List.of("command", "parsed_cmd")) {
            cut = cut.update(key, value -> strings(value, Math.max(length, Mask.COMMAND_LENGTH)));
        }
        for (int i = 0, files = cut.get("changes").members().size(); i < files; i++) {
            Json change = cut.get("changes").members().get(i).value();
            cut = cut.replace(
                    change, change.update("content", body -> Json.of("")).update("unified_diff", body -> Json.of("")));
        }
        return event.replace(item, cut);
    }
}
