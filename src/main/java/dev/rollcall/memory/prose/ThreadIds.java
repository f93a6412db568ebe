package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Finds thread ids, which are UUIDs, in text. */
public final class ThreadIds {
    static final int LENGTH = 36;

    private static final int FIRST_DASH = 8;

    private ThreadIds() {}

    public static List<String> in(String text) {
        List<String> ids = new ArrayList<>();
        for (int dash = text.indexOf('-', FIRST_DASH); dash >= 0; dash = text.indexOf('-', dash + 1)) {
            if (isAt(text, dash - FIRST_DASH)) {
                ids.add(text.substring(dash - FIRST_DASH, dash - FIRST_DASH + LENGTH));
            }
        }
        return ids;
    }

    static boolean isAt(String text, int from) {
        if (from + LENGTH > text.length() || text.charAt(from + 13) != '-') {
            return false;
        }
        for (int i = 0; i < LENGTH; i++) {
            char c = text.charAt(from + i);
            boolean dash = i == 8 || i == 13 || i == 18 || i == 23;
            if (dash ? c != '-' : !HexFormat.isHexDigit(c)) {
                return false;
            }
        }
        return true;
    }
}
