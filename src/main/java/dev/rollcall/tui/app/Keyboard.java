package dev.rollcall.tui.app;

import dev.rollcall.tui.screen.Key;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes each key to the key table, now or when the dialog that it is meant for has opened. */
public final class Keyboard {
    private static final Duration REST = Duration.ofMillis(150);

    private final App app;
    private final List<Key> typedAhead = new ArrayList<>();
    private @Nullable Task<?> awaited;
    private int presses;
    private Instant lastPress;

    Keyboard(App app, Instant now) {
        this.app = app;
        this.lastPress = now;
    }

    void press(Key key) {
        presses++;
        lastPress = app.host().now();
        app.say("");
        boolean urgent =
                List.of("Ctrl-C", "Ctrl-Z", "Ctrl-L").contains(key.name()) || (key.is("q") && typedAhead.isEmpty());
        if (awaited != null
                && typedAhead.isEmpty()
                && !awaited.activity().isEmpty()
                && (key.is("Esc") || key.is("x"))) {
            awaited.cancel();
        } else if (awaited != null && !urgent) {
            typedAhead.add(key);
        } else if (app.layout().fits()
                || urgent) { // Behind the notice that the terminal is too small, no key acts unseen.
            app.attempt(() -> app.keys().dispatch(app, key));
        }
        app.followSoon();
    }

    /** Holds keys until the task has ended. If it fails, they are dropped. */
    <R> void holdFor(Task<R> task, Consumer<R> then) {
        awaited = task.then(result -> {
                    List<Key> keys = release();
                    then.accept(result);
                    keys.forEach(this::press);
                })
                .failed(problem -> {
                    release();
                    app.fail(problem);
                });
    }

    boolean isUntouched() {
        return presses == 0;
    }

    boolean isHolding() {
        return awaited != null;
    }

    private List<Key> release() {
        List<Key> keys = List.copyOf(typedAhead);
        typedAhead.clear();
        awaited = null;
        return keys;
    }

    /** Runs the action in a moment, unless another key comes first. */
    void atRest(Runnable action) {
        int pressed = presses;
        app.later(REST, () -> {
            if (pressed == presses) {
                action.run();
            }
        });
    }

    /** The time that ages count to. It stands still between keys, so that an idle screen sends nothing. */
    public Instant lastPress() {
        return lastPress;
    }
}
