package dev.rollcall.codex;

import dev.rollcall.json.Json;
import java.nio.ByteBuffer;
import java.util.Base64;

/** The size of an image, as its header gives it. */
public record Pixels(long width, long height) {
    public static final Pixels UNKNOWN = new Pixels(0, 0);

    private static final int URL_HEAD = 200;
    /** A JPEG's size comes after its metadata. */
    private static final int JPEG_HEAD = 1 << 17;

    /** The name of the chunk that a PNG opens with. */
    private static final int IHDR = 0x49484452;

    private static final String BASE64 = ";base64,";

    /** Of a PNG or JPEG in a data URL. Only its start is decoded. */
    public static Pixels of(Json url) {
        String head = url.head(URL_HEAD);
        int from = head.indexOf(BASE64) + BASE64.length();
        if (from < BASE64.length()) {
            return UNKNOWN;
        }
        String data = (head.startsWith("/9j/", from) ? url.head(JPEG_HEAD) : head).substring(from);
        try {
            return of(ByteBuffer.wrap(Base64.getDecoder().decode(data.substring(0, data.length() / 4 * 4))));
        } catch (IllegalArgumentException damaged) {
            return UNKNOWN;
        }
    }

    private static Pixels of(ByteBuffer image) {
        if (image.limit() >= 24 && image.getInt(12) == IHDR) {
            return new Pixels(Integer.toUnsignedLong(image.getInt(16)), Integer.toUnsignedLong(image.getInt(20)));
        }
        // Walks a JPEG's segments to the start of the frame: marker, length, precision, height, width.
        for (int at = 2; at + 9 <= image.limit() && image.getChar(0) == 0xffd8; at += 2 + image.getChar(at + 2)) {
            if (image.getChar(at) >= 0xffc0 && image.getChar(at) <= 0xffc2) {
                return new Pixels(image.getChar(at + 7), image.getChar(at + 5));
            }
        }
        return UNKNOWN;
    }

    public long longestSide() {
        return Math.max(width, height);
    }
}
