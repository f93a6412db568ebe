package dev.rollcall.tui.app;

import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;
import java.util.List;
import java.util.Optional;

/**
 * A pane, a page or a dialog. It lives on the loop's thread and reads no file: it asks the {@link App} to run
 * commands. An action that is not possible throws a {@link Problem}, which the status line shows.
 */
public interface View {
    String title();

    /** Draws the inside of its border. */
    void draw(Canvas canvas);

    /** Its section of the key table. */
    Keymap<?> keys();

    /** Shown in the bottom border. */
    default String status() {
        return "";
    }

    /** Takes a key before the key table does, for text entry, and says whether it had a use for it. */
    default boolean input(Key key) {
        return false;
    }

    /** Whether letters are text here, so that the footer leaves out the keys that are letters. */
    default boolean typing() {
        return false;
    }

    /** What the movement keys move. */
    default Optional<Movable> movable() {
        return Optional.empty();
    }

    /** The session that this view is on. With one, the session keys work here. */
    default Optional<Selection> selection() {
        return Optional.empty();
    }

    /** The sessions that are marked here. The keys that take several sessions act on these. */
    default List<Selection> marked() {
        return List.of();
    }

    default void clearMarks() {}

    /** Answers Esc within the view, and says whether it did. Otherwise Esc leaves the view. */
    default boolean back() {
        return false;
    }

    /** Something was written, so what the view shows may be out of date. */
    default void changed() {}

    /** The view has been taken off the screen. */
    default void closed() {}
}
