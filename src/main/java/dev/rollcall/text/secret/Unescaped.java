package dev.rollcall.text.secret;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A text with one level of JSON escapes decoded, which remembers where each character came from. */
final class Unescaped {
    private static final String ESCAPES = "\"'\\/nrt";
    private static final String MEANINGS = "\"'\\/\n\r\t";

    private final String text;
    private final int[] origins;

    private Unescaped(String text, int[] origins) {
        this.text = text;
        this.origins = origins;
    }

    /** The decoded text, or null if {@code raw} has no escape. */
    static @Nullable Unescaped of(String raw) {
        if (raw.indexOf('\\') < 0) {
            return null;
        }
        char[] text = new char[raw.length()];
        int[] origins = new int[raw.length() + 1];
        int length = 0;
        for (int at = 0; at < raw.length(); at++) {
            origins[length] = at;
            char c = raw.charAt(at);
            if (c == '\\' && at + 1 < raw.length()) {
                int escape = ESCAPES.indexOf(raw.charAt(at + 1));
                if (escape >= 0) {
                    c = MEANINGS.charAt(escape);
                    at++;
                } else if (isUnicodeEscape(raw, at)) {
                    c = (char) HexFormat.fromHexDigits(raw, at + 2, at + 6);
                    at += 5;
                }
            }
            text[length++] = c;
        }
        origins[length] = raw.length();
        return length == raw.length() ? null : new Unescaped(new String(text, 0, length), origins);
    }

    private static boolean isUnicodeEscape(String raw, int at) {
        boolean valid = at + 6 <= raw.length() && raw.charAt(at + 1) == 'u';
        for (int i = at + 2; valid && i < at + 6; i++) {
            valid = HexFormat.isHexDigit(raw.charAt(i));
        }
        return valid;
    }

    String text() {
        return text;
    }

    int origin(int index) {
        return origins[index];
    }
}
