package dev.rollcall.session;

import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a call did and how it ended.
 *
 * @param actions none for a tool that is not a shell, a patch or a plan
 * @param mcpCalls the MCP tools that it called, by the screen's records
 * @param whole whether those and the actions tell all that it did, so that its input and result add nothing
 * @param result what the model was told
 * @param agentThreadId the subagent that it started
 */
public record Outcome(
        List<Action> actions,
        List<McpCall> mcpCalls,
        boolean whole,
        ToolResult result,
        @Nullable String agentThreadId) {
    /** A call of a tool such as {@code mcp__docs__search}. */
    public record McpCall(String tool, Json arguments, ToolResult result) {
        /** The call that a screen record tells of, if it is of an MCP tool. */
        public static Optional<McpCall> shownIn(Json item) {
            return ShownActions.mcp(item);
        }
    }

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
