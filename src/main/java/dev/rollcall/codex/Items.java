package dev.rollcall.codex;

import dev.rollcall.json.Json;
import java.util.ArrayList;
import java.util.List;

/** Reads what the items and events of every format have in common. Each method takes a record's payload. */
public final class Items {
    private static final String IMAGE_OPENING = "<image";
    private static final String IMAGE_CLOSING = "</image>";

    /** Editors and the desktop app put open tabs and attached files ahead of one of these lines. */
    private static final List<String> REQUESTS = List.of("\n## My request for Codex:", "\n## My request:");

    private Items() {}

    /** The part of a prompt that the user typed; all of it if that part is empty. */
    public static String typed(String prompt) {
        String typed = "";
        for (String heading : REQUESTS) {
            int at = prompt.indexOf(heading);
            typed = at < 0 ? typed : prompt.substring(at + heading.length());
        }
        return typed.isBlank() ? prompt : typed;
    }

    /** The screen item inside a paginated event, or the legacy event itself. */
    public static Json shown(Json event) {
        return event.get("type").is("item_completed") ? event.get("item") : event;
    }

    /** The id that ties a call to its output and its screen record. */
    public static Json callId(Json payload) {
        if (payload.get("type").is("item_completed")) {
            return payload.get("item").get("id");
        }
        Json id = payload.get("call_id");
        id = id.isString() ? id : payload.get("event_id");
        return id.isString() ? id : payload.get("id");
    }

    /** The words of a message, of mail, or of a prompt or answer on screen. */
    public static String text(Json payload) {
        Json item = shown(payload);
        Json type = item.get("type");
        Json content = type.is("user_message") || type.is("agent_message") ? item.get("message") : Json.MISSING;
        return join(content.isString() ? content : item.get("content"), "\n");
    }

    /** The readable summary of a reasoning item or of its screen record. */
    public static String thought(Json payload) {
        Json item = shown(payload);
        Json type = item.get("type");
        return join(
                item.get(type.is("reasoning") ? "summary" : type.is("Reasoning") ? "summary_text" : "text"), "\n\n");
    }

    /** The text of a value that is a string or an array of parts, without the tags that Codex puts round images. */
    public static String join(Json content, String separator) {
        if (content.isString()) {
            return content.text();
        }
        List<String> texts = new ArrayList<>();
        for (Json part : content.elements()) {
            String text = part.isString()
                    ? part.text()
                    : part.get("type").is("encrypted_content")
                            ? readable(part.get("encrypted_content"))
                            : part.get("text").text();
            boolean tag = text.equals(IMAGE_CLOSING)
                    || (text.startsWith(IMAGE_OPENING) && text.indexOf('>') == text.length() - 1);
            if (!text.isEmpty() && !tag) {
                texts.add(text);
            }
        }
        return texts.size() == 1 ? texts.getFirst() : String.join(separator, texts);
    }

    /** Mail is sealed by the provider, which a provider that does not encrypt leaves as plain text. */
    public static String readable(Json content) {
        return content.head(6).startsWith("gAAAA") ? "(encrypted)" : content.text();
    }

    /** The parts of a message or of a call's output. */
    public static Json content(Json item) {
        return item.get(item.get("type").is("message") || item.get("type").is("agent_message") ? "content" : "output");
    }

    public static boolean isImage(Json part) {
        return part.get("type").is("input_image");
    }

    /** The data or web URL of each image in a message or output, as a JSON string. */
    public static List<Json> images(Json item) {
        List<Json> urls = new ArrayList<>();
        for (Json part : content(item).elements()) {
            if (isImage(part)) {
                urls.add(part.get("image_url"));
            }
        }
        return urls;
    }

    /** A call's tool, such as {@code exec_command} or {@code mcp__docs__search}. */
    public static String toolName(Json call) {
        String name = call.get("name").text();
        if (name.isEmpty()) {
            return call.get("type").text().replace("_call", "");
        }
        String namespace = call.get("namespace").text();
        return namespace.startsWith("mcp__") && !name.startsWith("mcp__")
                ? namespace + (namespace.endsWith("__") ? "" : "__") + name
                : name;
    }

    /** The key under which a call of this kind keeps what it asks for. */
    public static String inputKey(Kind kind) {
        return switch (kind) {
            case CUSTOM_CALL -> "input";
            case SHELL_CALL, WEB_SEARCH -> "action";
            case IMAGE_GENERATION -> "revised_prompt";
            default -> "arguments";
        };
    }

    /** What a call asks for: JSON arguments, or free text such as a patch or a script. */
    public static String input(Kind kind, Json call) {
        Json input = call.get(inputKey(kind));
        return input.isString() ? input.text() : input.exists() ? input.toString() : "";
    }
}
