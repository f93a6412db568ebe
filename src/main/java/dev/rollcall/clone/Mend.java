package dev.rollcall.clone;

import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import java.util.Base64;
import java.util.Set;

/** The API's rules for a single item: finds what breaks them, and puts it right. Doctor and clone both go by this. */
final class Mend {
    private static final int LONGEST_ID = 64;
    private static final String INTERRUPTED = "The call was interrupted: no output was recorded.";
    private static final String BROKEN_IMAGE = "[An image was here, but its data could not be read.]";

    private Mend() {}

    /** Notes an item's flaws and features. {@code ids} are those of the items before it. */
    static void inspect(Item item, Json payload, Set<String> ids) {
        Json id = payload.get("id");
        if (id.exists() && !id.is("") && !(isValidId(item.kind, id.text()) && ids.add(id.text()))) {
            item.flaws.add(Flaw.BAD_ID);
        }
        if (item.kind.awaitsOutput() || item.kind == Kind.OUTPUT) {
            Json name = payload.get("name");
            if ((item.kind == Kind.FUNCTION_CALL || item.kind == Kind.CUSTOM_CALL)
                    && !name.text().equals(cleanName(name.text()))) {
                item.flaws.add(Flaw.BAD_TOOL_NAME);
            }
            if (payload.get("call_id").text().length() > LONGEST_ID) {
                item.flaws.add(Flaw.BAD_ID);
            }
        }
        if (item.kind == Kind.REASONING || item.kind == Kind.SUMMARY) {
            item.encrypted = payload.get("encrypted_content").size() > "null".length();
            if (item.kind == Kind.REASONING && payload.get("content").first().exists()) {
                item.flaws.add(Flaw.REASONING_CONTENT);
                item.unusable = true;
            }
            // Nothing is stored on the server, so an id is only good with the payload that it names.
            item.breaksResponse = !item.encrypted;
        }
        for (Json part : Items.content(payload).elements()) {
            item.hasImages |= Items.isImage(part);
            if (isBrokenImage(part)) {
                item.flaws.add(Flaw.BAD_IMAGE);
            }
        }
        item.breaksResponse |= !item.flaws.isEmpty();
    }

    /** The item without its flaws. */
    static Json apply(Item item, Json payload) {
        Json mended = payload;
        if (item.flaws.contains(Flaw.BAD_ID)) {
            mended = mended.without("id")
                    .update(
                            "call_id",
                            id -> Json.of(
                                    id.text().substring(Math.max(0, id.text().length() - LONGEST_ID))));
        }
        if (item.flaws.contains(Flaw.BAD_TOOL_NAME)) {
            mended = mended.with("name", cleanName(mended.get("name").text()));
        }
        return item.flaws.contains(Flaw.BAD_IMAGE)
                ? Parts.replace(mended, Mend::isBrokenImage, part -> BROKEN_IMAGE)
                : mended;
    }

    /** The output that closes a call which has none. */
    static Json interruption(Item call, Json payload) {
        Json output = Json.OBJECT
                .with("type", outputType(call.kind))
                .with("call_id", apply(call, payload).get("call_id"));
        return call.kind == Kind.TOOL_SEARCH
                ? output.with("status", "completed").with("execution", "client").with("tools", Json.array())
                : output.with("output", INTERRUPTED);
    }

    static String outputType(Kind call) {
        return call == Kind.CUSTOM_CALL
                ? "custom_tool_call_output"
                : call == Kind.TOOL_SEARCH ? "tool_search_output" : "function_call_output";
    }

    private static boolean isValidId(Kind kind, String id) {
        String prefix = switch (kind) {
            case PROMPT, INJECTED, INSTRUCTIONS, ANSWER -> "msg";
            case REASONING -> "rs";
            case FUNCTION_CALL -> "fc";
            case CUSTOM_CALL -> "ctc";
            default -> "";
        };
        return id.startsWith(prefix) && id.length() <= LONGEST_ID;
    }

    private static String cleanName(String name) {
        char[] clean = name.toCharArray();
        for (int i = 0; i < clean.length; i++) {
            clean[i] = clean[i] == '-' || (clean[i] < 0x80 && Character.isLetterOrDigit(clean[i])) ? clean[i] : '_';
        }
        return name.isEmpty() ? "tool" : new String(clean);
    }

    private static boolean isBrokenImage(Json part) {
        if (!Items.isImage(part) || part.get("file_id").isString()) {
            return false;
        }
        String url = part.get("image_url").text();
        if (url.startsWith("https://") || url.startsWith("http://")) {
            return false;
        }
        int data = url.indexOf(";base64,") + ";base64,".length();
        try {
            return !url.substring(0, Math.min(data, url.length())).matches("data:image/\\w+;base64,")
                    || Base64.getDecoder().decode(url.substring(data)).length == 0;
        } catch (IllegalArgumentException notBase64) {
            return true;
        }
    }
}
