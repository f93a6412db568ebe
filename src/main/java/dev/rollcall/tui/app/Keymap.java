package dev.rollcall.tui.app;

import dev.rollcall.tui.screen.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * One section of the key table.
 *
 * @param <T> what its keys act on
 */
public final class Keymap<T> {
    /**
     * One row of the table.
     *
     * @param label its word in the footer, or empty to leave it out
     */
    public record Binding<T>(List<String> keys, String label, String help, Consumer<T> action) {}

    private final String title;
    private final Class<T> target;
    private final List<Binding<T>> bindings;

    private Keymap(String title, Class<T> target, List<Binding<T>> bindings) {
        this.title = title;
        this.target = target;
        this.bindings = bindings;
    }

    public static <T> Keymap<T> of(String title, Class<T> target) {
        return new Keymap<>(title, target, List.of());
    }

    /** Adds a row. The keys are {@link Key} names with spaces between them. */
    public Keymap<T> on(String keys, String label, String help, Consumer<T> action) {
        List<Binding<T>> more = new ArrayList<>(bindings);
        more.add(new Binding<>(List.of(keys.split(" ", -1)), label, help, action));
        return new Keymap<>(title, target, more);
    }

    public String title() {
        return title;
    }

    public List<Binding<T>> bindings() {
        return bindings;
    }

    /** Runs the key's action, and says whether it has one. */
    boolean press(Key key, Object on) {
        for (Binding<T> binding : bindings) {
            if (binding.keys.contains(key.name())) {
                binding.action.accept(target.cast(on));
                return true;
            }
        }
        return false;
    }
}
