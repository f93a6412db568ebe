package dev.rollcall.convert;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.codex.ToolResult;
import java.util.List;

/**
 * How a call ended in Codex.
 *
 * @param exitCode a command's, or 0 if none was recorded
 */
record Ending(Content output, boolean failed, int exitCode) {
    static final Ending DONE = new Ending(new Content(List.of(), List.of()), false, 0);
    static final Ending UNANSWERED = new Ending(Content.of("Codex recorded no result for this call."), true, 0);

    static Ending of(ToolResult result) {
        return new Ending(
                Content.of(result.text(), result.images()), result.failed(), requireNonNullElse(result.exitCode(), 0));
    }
}
