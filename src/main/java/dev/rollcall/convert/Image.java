package dev.rollcall.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.codex.Pixels;
import dev.rollcall.json.Json;
import java.util.Base64;

/**
 * An image that the Messages API accepts.
 *
 * @param data its base64, a JSON string
 * @param longestSide in pixels, or 0 if the header does not say
 */
record Image(String mediaType, Json data, int longestSide) {
    static final int TOKENS = 1600;

    private static final int MOST_BASE64 = 5 << 20;
    private static final int MOST_PIXELS = 8000;

    /** The API would refuse an image, and with it every later request of the session. */
    static final class Refused extends Exception {
        private static final long serialVersionUID = 1L;

        Refused(String reason) {
            super("[An image was left out: " + reason + ".]", null, false, false);
        }
    }

    /** Reads a data URL. The media type comes from the bytes, because the API checks it against them. */
    static Image of(Json url) throws Refused {
        String head = url.head(200);
        int comma = head.indexOf(";base64,");
        if (!head.startsWith("data:") || comma < 0) {
            throw new Refused(head.startsWith("http") ? "it is at " + url.head(2000) : "the session does not hold it");
        }
        if (url.size() - comma - ";base64,\"\"".length() > MOST_BASE64) {
            throw new Refused("it is larger than 5 MB");
        }
        String base64 = url.text().substring(comma + ";base64,".length());
        byte[] bytes = decode(base64);
        String magic = new String(bytes, 0, Math.min(bytes.length, 24), ISO_8859_1);
        Json data = Json.checked(('"' + base64 + '"').getBytes(ISO_8859_1), 0, base64.length() + 2);
        long longestSide = Pixels.of(url).longestSide();
        if (longestSide > MOST_PIXELS) {
            throw new Refused("it is more than 8,000 pixels across");
        }
        return new Image(mediaType(magic), data, (int) longestSide);
    }

    private static String mediaType(String magic) throws Refused {
        if (magic.startsWith("\u0089PNG")) {
            return "image/png";
        }
        if (magic.startsWith("\u00ff\u00d8\u00ff")) {
            return "image/jpeg";
        }
        if (magic.startsWith("GIF8")) {
            return "image/gif";
        }
        if (magic.startsWith("RIFF") && magic.startsWith("WEBP", 8)) {
            return "image/webp";
        }
        throw new Refused("it is not a PNG, JPEG, GIF or WebP");
    }

    private static byte[] decode(String base64) throws Refused {
        try {
            if (base64.length() % 4 == 0) {
                return Base64.getDecoder().decode(base64);
            }
        } catch (IllegalArgumentException damaged) {
            // Reported below.
        }
        throw new Refused("its data is damaged");
    }

    Json block() {
        Json source =
                Json.OBJECT.with("type", "base64").with("media_type", mediaType).with("data", data);
        return Json.OBJECT.with("type", "image").with("source", source);
    }
}
