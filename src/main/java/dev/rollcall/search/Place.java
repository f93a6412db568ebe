package dev.rollcall.search;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Reports;
import java.util.HashSet;
import java.util.Set;

/** The part of a session that a hit is in. */
public enum Place {
    PROMPT("prompts"),
    ANSWER("answers"),
    /** A shell command, or what any other tool was asked. */
    COMMAND("commands"),
    PATCH("patches"),
    OUTPUT("outputs");

    private final String plural;

    Place(String plural) {
        this.plural = plural;
    }

    public static Set<Place> all() {
        return Set.of(values());
    }

    /** Reads a list such as {@code prompts,answers}. */
    public static Set<Place> parse(String list) {
        Set<Place> places = new HashSet<>();
        for (String word : list.split(",", -1)) {
            places.add(named(word.strip()));
        }
        return places;
    }

    private static Place named(String word) {
        for (Place place : values()) {
            if (place.plural.equalsIgnoreCase(word) || place.name().equalsIgnoreCase(word)) {
                return place;
            }
        }
        throw Problem.usage("There is nothing called \"" + word + "\" to search in.")
                .next("Choose from prompts, answers, commands, patches and outputs.");
    }

    public String plural() {
        return plural;
    }

    public String singular() {
        return Reports.name(this);
    }
}
