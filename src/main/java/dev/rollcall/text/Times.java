package dev.rollcall.text;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;

/** Timestamps as Codex writes them. Loading the JDK's formatter would add a fifth to a short command's run time. */
public final class Times {
    private static final int CANONICAL_LENGTH = "2027-01-04T18:10:00.000Z".length();

    private Times() {}

    /** Such as {@code 2027-01-04T18:10:00.000Z}. */
    public static String iso(Instant time) {
        StringBuilder text = new StringBuilder(CANONICAL_LENGTH);
        append(time, ZoneOffset.UTC, text);
        int millis = Math.floorMod(time.toEpochMilli(), 1000);
        return twoDigits(text.append('.').append(millis / 100), millis % 100)
                .append('Z')
                .toString();
    }

    /** Such as {@code 2027-01-04T18:10:00}, as a clock in that zone shows it. */
    public static String clock(Instant time, ZoneId zone) {
        StringBuilder text = new StringBuilder(CANONICAL_LENGTH);
        append(time, zone instanceof ZoneOffset fixed ? fixed : zone.getRules().getOffset(time), text);
        return text.toString();
    }

    private static void append(Instant time, ZoneOffset offset, StringBuilder text) {
        LocalDateTime local = LocalDateTime.ofEpochSecond(time.getEpochSecond(), 0, offset);
        twoDigits(text.append(local.getYear()).append('-'), local.getMonthValue());
        twoDigits(text.append('-'), local.getDayOfMonth());
        twoDigits(text.append('T'), local.getHour());
        twoDigits(text.append(':'), local.getMinute());
        twoDigits(text.append(':'), local.getSecond());
    }

    private static StringBuilder twoDigits(StringBuilder text, int number) {
        return text.append((char) ('0' + number / 10)).append((char) ('0' + number % 10));
    }

    /** Reads an ISO 8601 time with an offset. */
    public static Optional<Instant> parse(String text) {
        try {
            if (text.length() != CANONICAL_LENGTH || !text.endsWith("Z")) {
                return text.isEmpty()
                        ? Optional.empty()
                        : Optional.of(OffsetDateTime.parse(text).toInstant());
            }
            LocalDateTime time = LocalDateTime.of(
                    number(text, 0, 4),
                    number(text, 5, 7),
                    number(text, 8, 10),
                    number(text, 11, 13),
                    number(text, 14, 16),
                    number(text, 17, 19),
                    number(text, 20, 23) * 1_000_000);
            return Optional.of(time.toInstant(ZoneOffset.UTC));
        } catch (DateTimeException | NumberFormatException notATime) {
            return Optional.empty();
        }
    }

    private static int number(String text, int from, int to) {
        return Integer.parseInt(text, from, to, 10);
    }
}
