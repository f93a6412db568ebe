package dev.rollcall.clone;

import dev.rollcall.codex.Items;
import dev.rollcall.codex.NewItems;
import dev.rollcall.json.Json;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Edits the parts of a message or an output. */
final class Parts {
    private static final String OLD_IMAGE = "[An image was here. It was left out to save context.]";

    private Parts() {}

    /** The item with text in place of each matching part. Parts keep their number, which their metadata relies on. */
    static Json replace(Json item, Predicate<Json> matches, Function<Json, String> text) {
        Json content = Items.content(item);
        List<Json> parts = content.elements();
        boolean changed = false;
        for (int i = 0; i < parts.size(); i++) {
            if (matches.test(parts.get(i))) {
                parts.set(i, NewItems.text(item.get("role").text(), text.apply(parts.get(i))));
                changed = true;
            }
        }
        return changed ? item.replace(content, Json.array(parts)) : item;
    }

    static Json withoutImages(Json item) {
        return replace(item, Items::isImage, image -> OLD_IMAGE);
    }

    static Json withoutEncryption(Json item) {
        return replace(
                item, part -> part.get("type").is("encrypted_content"), part -> Items.join(Json.array(part), ""));
    }
}
