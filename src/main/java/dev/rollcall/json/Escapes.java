package dev.rollcall.json;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Moves between text and a JSON string. The short escapes are done here, on bytes: starting Jackson for them is a tenth
 * of a short command, and a parser for each string is most of the cost of reading it. The rest is left to Jackson.
 */
final class Escapes {
    private static final String ESCAPED = "\n\"\\\t\r";
    private static final String LETTERS = "n\"\\tr";

    private Escapes() {}

    /** The text of the string that takes up these bytes, between its quotes. */
    static String decode(byte[] bytes, int from, int to) {
        byte[] utf8 = new byte[to - from];
        int length = 0;
        for (int at = from; at < to; at++) {
            byte next = bytes[at];
            if (next == '\\') {
                int known = LETTERS.indexOf(bytes[++at]);
                if (known < 0) {
                    return Jackson.decode(bytes, from, to);
                }
                next = (byte) ESCAPED.charAt(known);
            }
            utf8[length++] = next;
        }
        return new String(utf8, 0, length, UTF_8);
    }

    /** The bytes of that text in UTF-8. */
    static int size(byte[] bytes, int from, int to) {
        int size = 0;
        for (int at = from; at < to; at++, size++) {
            if (bytes[at] == '\\' && bytes[++at] == 'u') {
                char c = (char) Integer.parseInt(new String(bytes, at + 1, 4, UTF_8), 16);
                size += c < 0x80 ? 0 : c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
                at += 4;
            }
        }
        return size;
    }

    static Json encode(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        int escapes = 0;
        for (byte next : utf8) {
            escapes += needsEscape(next) ? 1 : 0;
        }
        byte[] json = new byte[utf8.length + escapes + 2];
        int length = 0;
        json[length++] = '"';
        for (byte next : utf8) {
            if (needsEscape(next)) {
                int known = ESCAPED.indexOf(next);
                if (known < 0) {
                    byte[] encoded = Jackson.encode(text);
                    return Json.checked(encoded, 0, encoded.length);
                }
                json[length++] = '\\';
                json[length++] = (byte) LETTERS.charAt(known);
            } else {
                json[length++] = next;
            }
        }
        json[length++] = '"';
        return Json.checked(json, 0, length);
    }

    private static boolean needsEscape(byte next) {
        return next == '"' || next == '\\' || (next >= 0 && next < ' ');
    }
}
