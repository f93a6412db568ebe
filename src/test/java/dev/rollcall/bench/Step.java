package dev.rollcall.bench;

import dev.rollcall.tui.app.Keymap;
import java.util.List;
import java.util.Optional;

/**
 * One timed key in a walk through the app.
 *
 * @param name its row, or empty for a key that only draws: those share one row
 * @param section the part of the key table that takes the timed key; empty if it is typed as text
 * @param keys by name, or as text to type. The last is timed, and the others lead to where it applies. Keys
 *     joined by {@code +} are sent at once
 * @param shows what must then be on the screen
 */
record Step(String name, Optional<Keymap<?>> section, List<String> keys, String shows) {
    static Step key(String name, Keymap<?> section, String keys, String shows) {
        return new Step(name, Optional.of(section), List.of(keys.split(" ", -1)), shows);
    }

    static Step key(Keymap<?> section, String keys, String shows) {
        return key("", section, keys, shows);
    }

    static Step text(String name, String keys, String shows) {
        return new Step(name, Optional.empty(), List.of(keys.split(" ", -1)), shows);
    }

    List<String> lead() {
        return keys.subList(0, keys.size() - 1);
    }

    String timed() {
        return keys.getLast();
    }

    @Override
    public String toString() {
        return "`" + timed() + "`"
                + section.map(keymap -> " (" + keymap.title() + ")").orElse("");
    }
}
