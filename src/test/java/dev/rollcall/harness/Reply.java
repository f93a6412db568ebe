package dev.rollcall.harness;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** One scripted response of the mock model: a message, tool calls, or both. */
public record Reply(String text, List<Call> calls) {
    /** A tool call. A string input makes a free-form call, and an object a function call. */
    public record Call(String namespace, String name, JsonNode input) {}

    public static Reply say(String text) {
        return new Reply(text, List.of());
    }

    public static Reply run(String command) {
        return call("", "exec_command", Trees.object("cmd", command, "login", false));
    }

    public static Reply patch(String patch) {
        return call("", "apply_patch", StringNode.valueOf(patch));
    }

    public static Reply call(String namespace, String name, JsonNode input) {
        return new Reply("", List.of(new Call(namespace, name, input)));
    }

    /** The same calls, announced by a message. */
    public Reply saying(String commentary) {
        return new Reply(commentary, calls);
    }
}
