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
        for (int at = from; at < to; at += 2) {
            int escape = nextSpecial(bytes, at, to);
            System.arraycopy(bytes, at, utf8, length, escape - at);
            length += escape - at;
            at = escape;
            if (at < to) {
                int known = LETTERS.indexOf(bytes[at + 1]);
                if (known < 0) {
                    return Jackson.decode(bytes, from, to);
                }
                utf8[length++] = (byte) ESCAPED.charAt(known);
            }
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
        for (int at = 0; (at = nextSpecial(utf8, at, utf8.length)) < utf8.length; at++) {
            escapes++;
        }
        byte[] json = new byte[utf8.length + escapes + 2];
        int length = 0;
        json[length++] = '"';
        for (int at = 0; at < utf8.length; at++) {
            int special = escapes-- > 0 ? nextSpecial(utf8, at, utf8.length) : utf8.length;
            System.arraycopy(utf8, at, json, length, special - at);
            length += special - at;
            at = special;
            if (at < utf8.length) {
                int known = ESCAPED.indexOf(utf8[at]);
                if (known < 0) {
                    byte[] encoded = Jackson.encode(text);
                    return Json.checked(encoded, 0, encoded.length);
                }
                json[length++] = '\\';
                json[length++] = (byte) LETTERS.charAt(known);
            }
        }
        json[length++] = '"';
        return Json.checked(json, 0, length);
    }

    /** The index of the next quote, backslash or control character, or {@code limit}. */
    static int nextSpecial(byte[] bytes, int from, int limit) {
        int at = Runs.plain(bytes, from, limit);
        while (at < limit && bytes[at] < 0) {
            at++;
            at = at < limit && bytes[at] < 0 ? at : Runs.plain(bytes, at, limit);
        }
        return at;
    }
}
