package dev.rollcall.clone;

import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import dev.rollcall.session.Cost;

/**
 * What an item takes in one form.
 *
 * @param tokens our estimate
 * @param plainTokens Codex's cruder one, by which it decides that a context is too large
 * @param changed whether the form differs from the item as it is
 */
record Weight(int tokens, int plainTokens, int bytes, boolean changed) {
    static final Weight NONE = new Weight(0, 0, 0, true);
    private static final int BYTES_PER_TOKEN = 4;
    private static final int FRAME_BYTES = 400;
    private static final int LONGEST_OUTPUT = 48_000;

    static Weight of(Item item, Json payload, boolean changed) {
        int tokens = Cost.of(item.kind, payload);
        return new Weight(tokens, plainTokens(item, payload.size()), payload.size(), changed);
    }

    /** Codex's estimate for the text in an item of so many bytes. It does not go by size for images and ciphers. */
    static int plainTokens(Item item, int bytes) {
        int text = item.kind == Kind.OUTPUT ? Math.min(bytes, LONGEST_OUTPUT) : bytes;
        return item.hasImages || item.encrypted ? 0 : Math.max(0, text - FRAME_BYTES) / BYTES_PER_TOKEN;
    }

    /** By whichever estimate is higher. */
    int cautious() {
        return Math.max(tokens, plainTokens);
    }
}
