package dev.rollcall.session;

import dev.rollcall.json.Json;
import java.nio.ByteBuffer;
import java.util.Base64;

/** Estimates the tokens behind OpenAI's encrypted content from its length. See docs/tokens.md. */
enum Cipher {
    EARLIER(830, 6.6),
    LATER(1400, 12.5);

    /** Anything shorter is what a tool that publishes sessions has left in its place. */
    private static final int SHORTEST = 32;
    /** The release of gpt-5.6, 9 July 2026, in seconds. */
    private static final long LATER_SINCE = 1_783_555_200L;

    private final int frame;
    private final double charactersPerToken;

    Cipher(int frame, double charactersPerToken) {
        this.frame = frame;
        this.charactersPerToken = charactersPerToken;
    }

    /** The tokens of an item's or a part's encrypted content, or the usual number if it has been removed. */
    static int tokens(Json item, int usual) {
        Json content = item.get("encrypted_content");
        if (content.size() < SHORTEST) {
            return usual;
        }
        Cipher cipher = sealedAt(content) < LATER_SINCE ? EARLIER : LATER;
        return (int) (Math.max(0, content.size() - cipher.frame) / cipher.charactersPerToken);
    }

    /** It is a Fernet token, which opens with a version byte and the time, both in the clear. */
    private static long sealedAt(Json content) {
        String head = content.head(12);
        try {
            return head.length() == 12 && head.startsWith("gAAAAA") && !head.contains("=")
                    ? ByteBuffer.wrap(Base64.getUrlDecoder().decode(head)).getLong(1)
                    : 0;
        } catch (IllegalArgumentException another) {
            return 0;
        }
    }
}
