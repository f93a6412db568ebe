package dev.rollcall.text;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        Instant canonical = text.length() == CANONICAL_LENGTH && text.endsWith("Z") ? canonical(text) : null;
        try {
            return canonical != null || text.isEmpty()
                    ? Optional.ofNullable(canonical)
                    : Optional.of(OffsetDateTime.parse(text).toInstant());
        } catch (DateTimeException notATime) {
            return Optional.empty();
        }
    }

    /** Counts the days itself, because LocalDate loads the formatter to ask whether it is a leap year. */
    private static @Nullable Instant canonical(String text) {
        int year = number(text, 0, 4, 9999);
        int month = number(text, 5, 7, 12);
        int day = number(text, 8, 10, 31);
        int hour = number(text, 11, 13, 23);
        int minute = number(text, 14, 16, 59);
        int second = number(text, 17, 19, 59);
        int millis = number(text, 20, 23, 999);
        boolean leap = leapYearsBefore(year + 1) > leapYearsBefore(year);
        if (((year - 1) | (month - 1) | (day - 1) | hour | minute | second | millis) < 0
                || day > Month.of(month).length(leap)) {
            return null;
        }
        long days = 365L * (year - 1970) + leapYearsBefore(year) - leapYearsBefore(1970);
        days += Month.of(month).firstDayOfYear(leap) + day - 2;
        return Instant.ofEpochMilli((((days * 24 + hour) * 60 + minute) * 60 + second) * 1000 + millis);
    }

    private static int leapYearsBefore(int year) {
        return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    }

    /** The value of these digits; -1 if they are not digits or it is too large. */
    private static int number(String text, int from, int to, int largest) {
        int number = 0;
        for (int at = from; at < to; at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            number = number * 10 + digit;
        }
        return number <= largest ? number : -1;
    }
}
