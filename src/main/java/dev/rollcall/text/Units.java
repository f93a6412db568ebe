package dev.rollcall.text;

import java.time.Instant;

/** Short forms of sizes, token counts and ages. */
public final class Units {
    private static final String[] SIZES = {"B", "K", "M", "G", "T"};
    private static final String[] COUNTS = {"", "k", "M", "G", "T"};

    private Units() {}

    /** Such as 512B, 3.1M or 212M, in powers of 1,024. */
    public static String bytes(long bytes) {
        return scaled(bytes, 1024, SIZES);
    }

    /** Such as 840, 5.4k or 212k. */
    public static String tokens(long tokens) {
        return scaled(tokens, 1000, COUNTS);
    }

    /** A token count that carries {@code ~} unless Codex recorded it. */
    public static String tokens(long tokens, boolean recorded) {
        return (recorded || tokens == 0 ? "" : "~") + tokens(tokens);
    }

    /** Such as 40s, 2m, 3h, 20d or 2y. */
    public static String age(Instant then, Instant now) {
        long seconds = Math.max(0, now.getEpochSecond() - then.getEpochSecond());
        long days = seconds / 86_400;
        if (days > 0) {
            return days >= 730 ? days / 365 + "y" : days + "d";
        }
        return seconds >= 3600 ? seconds / 3600 + "h" : seconds >= 60 ? seconds / 60 + "m" : seconds + "s";
    }

    /** A share as a rounded percentage; 0 of nothing. */
    public static int percent(long part, long whole) {
        return whole == 0 ? 0 : (int) Math.round(100.0 * (double) part / (double) whole);
    }

    /** Such as "1 turn" or "3 turns". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static String scaled(long amount, int step, String[] suffixes) {
        double value = (double) amount;
        int unit = 0;
        while (value >= 999.5 && unit < suffixes.length - 1) {
            value /= step;
            unit++;
        }
        long tenths = Math.round(value * 10);
        return (unit > 0 && tenths < 100 ? tenths / 10 + "." + tenths % 10 : Long.toString(Math.round(value)))
                + suffixes[unit];
    }
}
