package dev.rollcall.session;

import dev.rollcall.codex.Patch;
import dev.rollcall.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a call did. A script in code mode can do many. */
public sealed interface Action {
    /**
     * A shell command.
     *
     * @param command without the shell that ran it
     * @param folder where it ran, or empty for the session's folder
     * @param output a JSON string, so that it can be copied without being decoded; missing if it is not known apart
     *     from the rest of the call's output
     * @param exitCode null if it is not known, or the command had not ended
     */
    record Run(
            String command,
            String folder,
            Json output,
            @Nullable Integer exitCode) implements Action {
        /** The command alone of a screen record, which spares the pass over its output. */
        public static String commandShownIn(Json item) {
            return ShownActions.command(item.get("command"));
        }
    }

    /** A patch, however it was invoked. */
    record Edit(Patch patch, boolean applied) implements Action {}

    /** The model's plan, as it now stands. */
    record Plan(List<Task> tasks) implements Action {}

    /** One line of a plan; its status is {@code pending}, {@code in_progress} or {@code completed}. */
    record Task(String text, String status) {}
}
