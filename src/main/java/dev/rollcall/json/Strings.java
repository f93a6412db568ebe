package dev.rollcall.json;

import java.nio.ByteBuffer;
import java.util.List;

/** Cuts and joins JSON strings without decoding them. */
public final class Strings {
    private Strings() {}

    /** Strings as one, each on a line of its own. */
    public static Json lines(List<Json> strings) {
        if (strings.size() == 1) {
            return strings.getFirst();
        }
        int size = 2;
        for (Json string : strings) {
            size += string.size();
        }
        ByteBuffer joined = ByteBuffer.allocate(size).put((byte) '"');
        for (Json string : strings) {
            if (joined.position() > 1 && string.size() > 2 && !endsInNewline(joined)) {
                joined.put((byte) '\\').put((byte) 'n');
            }
            joined.put(string.bytes, string.start + 1, string.size() - 2);
        }
        return Json.checked(joined.put((byte) '"').array(), 0, joined.position());
    }

    /** How many lines a string has, counted without decoding it. */
    public static int countLines(Json string) {
        int end = string.start + string.size() - 1;
        int lines = 0;
        int lineStart = string.start + 1;
        for (int at = lineStart; (at = Escapes.nextSpecial(string.bytes, at, end)) < end; at += 2) {
            if (string.bytes[at + 1] == 'n') {
                lines++;
                lineStart = at + 2;
            }
        }
        return lineStart == end ? lines : lines + 1;
    }

    /** An even run of backslashes before the n, as in a Windows path, is no escape. */
    private static boolean endsInNewline(ByteBuffer text) {
        int last = text.position() - 1;
        int backslashes = 0;
        while (text.get(last - 1 - backslashes) == '\\') {
            backslashes++;
        }
        return text.get(last) == 'n' && backslashes % 2 == 1;
    }

    /** At most the first so many characters of the string that starts here. */
    static String head(byte[] bytes, int start, int length) {
        String head = Escapes.decode(bytes, start + 1, afterCharacters(bytes, start, length));
        boolean split = !head.isEmpty() && Character.isHighSurrogate(head.charAt(head.length() - 1));
        return split ? head.substring(0, head.length() - 1) : head;
    }

    /** The index after so many characters, as Java counts them, or else of the closing quote. */
    static int afterCharacters(byte[] bytes, int start, int length) {
        int at = start + 1;
        for (int count = 0; count < length && bytes[at] != '"'; count++) {
            count += (bytes[at] & 0xf8) == 0xf0 ? 1 : 0;
            at += bytes[at] != '\\' ? 1 : bytes[at + 1] == 'u' ? 6 : 2;
            while ((bytes[at] & 0xc0) == 0x80) {
                at++;
            }
        }
        return at;
    }
}
