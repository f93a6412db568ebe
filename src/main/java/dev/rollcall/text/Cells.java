package dev.rollcall.text;

import org.jline.utils.WCWidth;

/** Makes untrusted text safe for a terminal, and measures and cuts it by the cells that it fills. */
public final class Cells {
    private static final char ESCAPE = 0x1b;
    private static final char BELL = 0x07;
    private static final String ELLIPSIS = "...";

    private Cells() {}

    /** Removes escape sequences, control characters (C1 too) and bidi controls. Newlines and tabs stay. */
    public static String clean(String text) {
        StringBuilder kept = null;
        int copied = 0;
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (isHarmless(c)) {
                at++;
                continue;
            }
            kept = kept == null ? new StringBuilder(text.length()) : kept;
            kept.append(text, copied, at);
            at = c == ESCAPE ? endOfSequence(text, at + 1) : at + 1;
            copied = at;
        }
        return kept == null ? text : kept.append(text, copied, text.length()).toString();
    }

    /** Cleans text and puts it on one line, with each run of white space as one space. */
    public static String line(String text) {
        String clean = clean(text);
        StringBuilder line = new StringBuilder(clean.length());
        boolean gap = false;
        for (int i = 0; i < clean.length(); i++) {
            char c = clean.charAt(i);
            if (c == ' ' || c == '\n' || c == '\t' || c == 0x2028 || c == 0x2029) {
                gap = !line.isEmpty();
            } else {
                (gap ? line.append(' ') : line).append(c);
                gap = false;
            }
        }
        return line.toString();
    }

    public static int width(int codePoint) {
        return codePoint < 0x300 ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }

    /** The cells that clean text fills. */
    public static int width(String text) {
        int cells = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            cells += width(text.codePointAt(i));
        }
        return cells;
    }

    /** The longest start of clean text that fits in so many cells. */
    public static String take(String text, int cells) {
        int used = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            used += width(text.codePointAt(i));
            if (used > cells) {
                return text.substring(0, i);
            }
        }
        return text;
    }

    /** Any text as one clean line of at most so many cells, ending in dots if it was cut. */
    public static String cut(String text, int cells) {
        String line = line(text);
        String fitting = take(line, cells);
        if (fitting.length() == line.length() || cells <= ELLIPSIS.length()) {
            return fitting;
        }
        return take(line, cells - ELLIPSIS.length()) + ELLIPSIS;
    }

    /** Text of at most so many characters, ending in dots if it was cut. */
    public static String shorten(String text, int characters) {
        if (text.length() <= characters || text.codePointCount(0, text.length()) <= characters) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, characters - ELLIPSIS.length())) + ELLIPSIS;
    }

    public static String padRight(String text, int cells) {
        return text + " ".repeat(Math.max(0, cells - width(text)));
    }

    public static String padLeft(String text, int cells) {
        return " ".repeat(Math.max(0, cells - width(text))) + text;
    }

    private static boolean isHarmless(char c) {
        if (c < 0xa0) {
            return (c >= ' ' && c < 0x7f) || c == '\n' || c == '\t';
        }
        boolean bidi = c == 0x061c
                || c == 0x200e
                || c == 0x200f
                || (c >= 0x202a && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069);
        return !bidi;
    }

    private static int endOfSequence(String text, int start) {
        int at = start + 1;
        char introducer = start < text.length() ? text.charAt(start) : ESCAPE;
        if (introducer == '[' || introducer == '(') {
            while (at < text.length() && text.charAt(at) >= ' ' && text.charAt(at) < '@') {
                at++;
            }
            return at < text.length() && text.charAt(at) >= '@' && text.charAt(at) <= '~' ? at + 1 : at;
        }
        if (introducer == ']' || introducer == 'P' || introducer == '_') {
            // An unterminated sequence hides no more than the rest of its line.
            while (at < text.length()
                    && text.charAt(at) != BELL
                    && text.charAt(at) != ESCAPE
                    && text.charAt(at) != '\n') {
                at++;
            }
            return at;
        }
        return introducer >= '0' && introducer <= '~' ? at : start;
    }
}
