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

    /** What a search finds stays with the provider, and some of it stays in the context. */
    private static final int WEB_RESULTS = 800;

    private static final int USUAL_REASONING = 130;
    private static final int USUAL_SUMMARY = 1900;
    private static final int SHORTEST_CIPHER = 32;
    private static final int CIPHER_FRAME = 830;
    private static final double CIPHER_PER_TOKEN = 6.6;

    private Cost() {}

    public static int of(Kind kind, Json item) {
        return switch (kind) {
            case PROMPT, INJECTED, INSTRUCTIONS, ANSWER, MAIL ->
                MESSAGE_FRAME + parts(item.get("content"), Integer.MAX_VALUE);
            case FUNCTION_CALL, CUSTOM_CALL, SHELL_CALL, TOOL_SEARCH ->
                CALL_FRAME + item.get(Items.inputKey(kind)).tokens();
            case WEB_SEARCH -> WEB_RESULTS;
            case IMAGE_GENERATION -> CALL_FRAME + IMAGE;
            case OUTPUT ->
                OUTPUT_FRAME
                        + parts(item.get("output"), LONGEST_OUTPUT)
                        + item.get("tools").tokens();
            case REASONING ->
                item.get("content").first().exists()
                        ? parts(item.get("content"), Integer.MAX_VALUE)
                        : sealed(item, USUAL_REASONING);
            case SUMMARY -> sealed(item, USUAL_SUMMARY);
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
                tokens += text.tokens() + sealed(part, 0);
                bytes += text.size();
            }
        }
        return images + (int) (bytes > longest ? tokens * longest / bytes : tokens);
    }

    /** The tokens behind encrypted content, or the usual number if a tool that publishes sessions has removed it. */
    private static int sealed(Json item, int usual) {
        Json cipher = item.get("encrypted_content");
        return cipher.size() < SHORTEST_CIPHER
                ? usual
                : (int) (Math.max(0, cipher.size() - CIPHER_FRAME) / CIPHER_PER_TOKEN);
    }
}
