package dev.rollcall.codex;

import dev.rollcall.json.Json;

/** Makes the payloads of records, as Codex spells them. */
public final class NewItems {
    private NewItems() {}

    /** An item or event with nothing but its type yet. */
    public static Json typed(String type) {
        return Json.OBJECT.with("type", type);
    }

    public static Json message(String role, String text) {
        return typed("message").with("role", role).with("content", Json.array(text(role, text)));
    }

    /** A part of a message in this role, or of an output. */
    public static Json text(String role, String text) {
        return typed(role.equals("assistant") ? "output_text" : "input_text").with("text", text);
    }
}
