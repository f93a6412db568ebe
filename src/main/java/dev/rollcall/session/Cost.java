package dev.rollcall.session;

import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import java.util.List;

/** Estimates what one item costs the model, in tokens. {@link Tally} adds items up. */
public final class Cost {
    private static final int MESSAGE_FRAME = 5;
    private static final int CALL_FRAME = 16;
    private static final int OUTPUT_FRAME = 10;
    private static final int IMAGE = 1844;
    /** Codex cuts a longer output on resume. */
    private static final int LONGEST_OUTPUT = 48_000;

    private static final int CIPHER_FRAME = 830;
    private static final double CIPHER_PER_TOKEN = 6.6;

    private Cost() {}

    public static int of(Kind kind, Json item) {
        return switch (kind) {
            case PROMPT, INJECTED, INSTRUCTIONS, ANSWER, MAIL ->
                MESSAGE_FRAME + parts(item.get("content"), Integer.MAX_VALUE);
            case FUNCTION_CALL, CUSTOM_CALL, SHELL_CALL, TOOL_SEARCH, WEB_SEARCH ->
                CALL_FRAME + item.get(Items.inputKey(kind)).tokens();
            case IMAGE_GENERATION -> CALL_FRAME + IMAGE;
            case OUTPUT ->
                OUTPUT_FRAME
                        + parts(item.get("output"), LONGEST_OUTPUT)
                        + item.get("tools").tokens();
            case REASONING, SUMMARY -> sealed(item.get("encrypted_content"));
            case TOOL_DEFINITIONS -> item.get("tools").tokens();
            case COMPACTED -> MESSAGE_FRAME + item.get("message").tokens();
            default -> 0;
        };
    }

    private static int parts(Json content, int longest) {
        long tokens = 0;
        long bytes = 0;
        int images = 0;
        for (Json part : content.isArray() ? content.elements() : List.of(content)) {
            if (Items.isImage(part)) {
                images += IMAGE;
            } else {
                Json text = part.isObject() ? part.get("text") : part;
                tokens += text.tokens() + sealed(part.get("encrypted_content"));
                bytes += text.size();
            }
        }
        return images + (int) (bytes > longest ? tokens * longest / bytes : tokens);
    }

    private static int sealed(Json cipher) {
        return (int) (Math.max(0, cipher.size() - CIPHER_FRAME) / CIPHER_PER_TOKEN);
    }
}
