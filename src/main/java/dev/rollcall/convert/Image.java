package dev.rollcall.convert;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.json.Json;
import java.nio.ByteBuffer;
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
        Image image;
        if (magic.startsWith("\u0089PNG")) {
            image = new Image("image/png", data, magic.startsWith("IHDR", 12) ? pngSide(ByteBuffer.wrap(bytes)) : 0);
        } else if (magic.startsWith("\u00ff\u00d8\u00ff")) {
            image = new Image("image/jpeg", data, jpegSide(ByteBuffer.wrap(bytes)));
        } else if (magic.startsWith("GIF8")) {
            image = new Image("image/gif", data, 0);
        } else if (magic.startsWith("RIFF") && magic.startsWith("WEBP", 8)) {
            image = new Image("image/webp", data, 0);
        } else {
            throw new Refused("it is not a PNG, JPEG, GIF or WebP");
        }
        if (image.longestSide > MOST_PIXELS) {
            throw new Refused("it is more than 8,000 pixels across");
        }
        return image;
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

    private static int pngSide(ByteBuffer png) {
        return png.limit() >= 24 ? Math.max(png.getInt(16), png.getInt(20)) : 0;
    }

    /** Walks the segments to the start of the frame: marker, length, precision, height, width. */
    private static int jpegSide(ByteBuffer jpeg) {
        for (int at = 2; at + 9 <= jpeg.limit(); at += 2 + jpeg.getChar(at + 2)) {
            if (jpeg.getChar(at) >= 0xffc0 && jpeg.getChar(at) <= 0xffc2) {
                return Math.max(jpeg.getChar(at + 5), jpeg.getChar(at + 7));
            }
        }
        return 0;
    }

    Json block() {
        Json source =
                Json.OBJECT.with("type", "base64").with("media_type", mediaType).with("data", data);
        return Json.OBJECT.with("type", "image").with("source", source);
    }
}
