package dev.rollcall.session;

import dev.rollcall.codex.ToolResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a call did and how it ended.
 *
 * @param actions none for a tool that is not a shell, a patch or a plan
 * @param result what the model was told
 * @param agentThreadId the subagent that it started
 */
public record Outcome(
        List<Action> actions, ToolResult result, @Nullable String agentThreadId) {
    /** Whether the call or any of its actions failed. */
    public boolean failed() {
        for (Action action : actions) {
            if (action instanceof Action.Run run
                    ? run.exitCode() != null && run.exitCode() != 0
                    : action instanceof Action.Edit edit && !edit.applied()) {
                return true;
            }
        }
        return result.failed();
    }
}
