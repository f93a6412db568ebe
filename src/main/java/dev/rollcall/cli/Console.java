package dev.rollcall.cli;

import dev.rollcall.bus.Event;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;

/** Where a command line's input comes from and its output goes: the real terminal, or the app's {@code :} line. */
public interface Console {
    InputStream in();

    /** For results. */
    OutputStream out();

    /** Tells the user something that is not the result: a warning, an error or a preview. */
    void note(String message);

    /** Hears every event of the commands that run. */
    void event(Event event);

    /** Whether a person is at a real terminal, so that a verb may prompt with JLine. */
    boolean interactive();

    /**
     * Asks before a change. With a {@code word}, the user must type it; with an empty one, yes will do.
     *
     * @throws dev.rollcall.bus.Problem if nobody can be asked
     */
    boolean confirm(String question, String word);

    /** The session that a verb works on when none is named: the app's selection. */
    default Optional<String> selection() {
        return Optional.empty();
    }
}
