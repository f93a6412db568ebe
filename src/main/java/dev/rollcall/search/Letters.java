package dev.rollcall.search;

import dev.rollcall.text.Cells;
import java.text.Normalizer;

/** What counts as the same text. */
final class Letters {
    private Letters() {}

    /** Text as a terminal showed it: no colour codes, a redrawn line on a line of its own, accents on their letters. */
    static String seen(String text) {
        String clean = Cells.clean(withNewlines(text));
        for (int i = 0; i < clean.length(); i++) {
            if (combines(clean.charAt(i))) {
                return Normalizer.normalize(clean, Normalizer.Form.NFC);
            }
        }
        return clean;
    }

    /** All that {@link #seen} does to text that {@link RawText#isPlain}. */
    static String withNewlines(String text) {
        return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The text in one letter case. */
    static String fold(String text) {
        StringBuilder folded = new StringBuilder();
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            folded.appendCodePoint(fold(text.codePointAt(i)));
        }
        return folded.toString();
    }

    static int fold(int letter) {
        return Character.toLowerCase(Character.toUpperCase(letter));
    }

    /** The one other spelling of a folded letter that {@link RawText#isPlain} text can have. It is as long in UTF-8. */
    static int capital(int folded) {
        int capital = Character.toUpperCase(folded);
        return utf8Length(capital) == utf8Length(folded) ? capital : folded;
    }

    /** Accents, kana voicing marks and Hangul jamo, which macOS keeps apart from their letters in file names. */
    static boolean combines(int c) {
        return c >= 0x300 && (c <= 0x36f || c == 0x3099 || c == 0x309a || (c >= 0x1160 && c <= 0x11ff));
    }

    private static int utf8Length(int letter) {
        return letter < 0x80 ? 1 : letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
    }
}
