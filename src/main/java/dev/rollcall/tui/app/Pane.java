package dev.rollcall.tui.app;

import dev.rollcall.tui.screen.Styled;
import java.util.List;
import java.util.Optional;

/** One of the numbered views that are always there. Its constructor must not start any work. */
public interface Pane extends View {
    /** More about the selected row, shown under the panes. */
    record Detail(String title, List<Styled> lines) {
        /** How many rows there is room for. */
        static final int ROWS = 3;
    }

    /** Its tab's label, with any badge, such as {@code Memory(9)}. */
    String tab();

    /** Starts loading. It is called once, when the sessions are on the screen. */
    default void start() {}

    /** The pane is in view, and the cursor has come to rest on another session. */
    default void follow(Selection session) {}

    /** The sessions have been listed anew. */
    default void relisted() {}

    /** The detail for a box of this inner width. */
    default Optional<Detail> detail(int width) {
        return Optional.empty();
    }
}
