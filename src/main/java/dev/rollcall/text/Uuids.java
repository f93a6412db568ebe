package dev.rollcall.text;

import java.util.HexFormat;

/** UUIDs as text. The JDK's class spells them through method handles, which are slow until they are compiled. */
public final class Uuids {
    private static final String SHAPE = "00000000-0000-0000-0000-000000000000";

    private Uuids() {}

    public static String spell(long high, long low) {
        return new StringBuilder(SHAPE.length())
                .append(HexFormat.of().toHexDigits(high))
                .append(HexFormat.of().toHexDigits(low))
                .insert(20, '-')
                .insert(16, '-')
                .insert(12, '-')
                .insert(8, '-')
                .toString();
    }

    /** Whether {@link #spell} could have given this text. */
    public static boolean isSpelled(String text) {
        boolean fits = text.length() == SHAPE.length();
        for (int at = 0; fits && at < text.length(); at++) {
            fits = (SHAPE.charAt(at) == '-' ? "-" : "0123456789abcdef").indexOf(text.charAt(at)) >= 0;
        }
        return fits;
    }
}
