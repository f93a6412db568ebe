package dev.rollcall.tui.screen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Private-use characters that hold the place, in Lanterna's buffers, of text whose width it gets wrong: many emoji,
 * and letters with combining marks. Each fills one cell; the second cell of wide text stands for nothing.
 */
final class StandIns {
    private static final char FIRST = 0xe000;
    private static final char LAST = 0xf8ff;
    private static final List<String> TEXTS = new ArrayList<>();
    private static final Map<String, String> BY_TEXT = new HashMap<>();

    private StandIns() {}

    static boolean isReserved(char c) {
        return c >= FIRST && c <= LAST;
    }

    static synchronized String of(String text) {
        if (!BY_TEXT.containsKey(text) && TEXTS.size() <= LAST - FIRST) {
            BY_TEXT.put(text, String.valueOf((char) (FIRST + TEXTS.size())));
            TEXTS.add(text);
        }
        return BY_TEXT.getOrDefault(text, "?");
    }

    static synchronized String resolve(String cell) {
        return isReserved(cell.charAt(0)) ? TEXTS.get(cell.charAt(0) - FIRST) : cell;
    }
}
