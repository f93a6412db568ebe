package dev.rollcall.memory.schedule;

import dev.rollcall.bus.Problem;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * When the safe trim runs, in local time.
 *
 * @param day null for every day
 * @param random the longest that a run is delayed, at random
 */
public record Schedule(@Nullable DayOfWeek day, LocalTime time, Duration random) {
    private static final Pattern TIME = Pattern.compile("([01]?\\d|2[0-3]):([0-5]\\d)");
    private static final Pattern SPAN = Pattern.compile("(?:(\\d{1,4})h)?(?:(\\d{1,5})m(?:in)?)?(?:(\\d{1,6})s)?");
    private static final String RANDOM = " random ";

    public Schedule {
        if (random.isNegative() || random.compareTo(Duration.ofHours(24)) > 0) {
            throw Problem.usage("The random delay can be at most 24h.");
        }
    }

    /** Reads {@code daily 09:30} or {@code weekly sat 10:00}, which {@code random 2h} may follow. */
    public static Schedule parse(String text) {
        String[] parts = text.strip().toLowerCase(Locale.ROOT).split(RANDOM, 2);
        List<String> words = List.of(parts[0].split("\\s+", -1));
        boolean weekly = words.size() == 3 && words.getFirst().equals("weekly");
        if (!weekly && !(words.size() == 2 && words.getFirst().equals("daily"))) {
            throw Problem.usage("Say when: \"daily 09:30\" or \"weekly sat 10:00\".");
        }
        Matcher time = TIME.matcher(words.getLast());
        if (!time.matches()) {
            throw Problem.usage("\"" + words.getLast() + "\" is not a time from 00:00 to 23:59.");
        }
        return new Schedule(
                weekly ? day(words.get(1)) : null,
                LocalTime.of(Integer.parseInt(time.group(1)), Integer.parseInt(time.group(2))),
                parts.length > 1 ? span(parts[1]) : Duration.ZERO);
    }

    private static DayOfWeek day(String word) {
        for (DayOfWeek day : DayOfWeek.values()) {
            if (word.length() >= 3 && day.name().toLowerCase(Locale.ROOT).startsWith(word)) {
                return day;
            }
        }
        throw Problem.usage("\"" + word + "\" is not a day: mon, tue, wed, thu, fri, sat or sun.");
    }

    /** Reads a span such as {@code 2h}, {@code 45m} or {@code 1h30m}. */
    public static Duration span(String text) {
        Matcher span = SPAN.matcher(text);
        if (text.isEmpty() || !span.matches()) {
            throw Problem.usage("\"" + text + "\" is not a span such as 2h, 45m or 1h30m.");
        }
        return Duration.parse("PT" + text.replace("min", "m"));
    }

    /** The day as {@code Sat}, or empty. */
    String dayName() {
        return day == null
                ? ""
                : day.name().charAt(0) + day.name().substring(1, 3).toLowerCase(Locale.ROOT);
    }

    /** The day as cron and launchd count it, from 0 for Sunday. */
    OptionalInt dayNumber() {
        return day == null ? OptionalInt.empty() : OptionalInt.of(day.getValue() % 7);
    }

    /** The random delay as {@link #span} reads it. */
    String randomText() {
        return random.toString().substring("PT".length()).toLowerCase(Locale.ROOT);
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return (day == null ? "daily " : "weekly " + dayName().toLowerCase(Locale.ROOT) + " ")
                + time
                + (random.isZero() ? "" : RANDOM + randomText());
    }
}
