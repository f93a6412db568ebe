package dev.rollcall.demo;

import dev.rollcall.json.Json;
import java.util.List;
import java.util.Random;

/** An invented tool call with its output. */
record ToolUse(Json call, Json output) {
    private static final List<String> NOUNS =
            List.of("event", "order", "page", "record", "request", "account", "job", "result");
    private static final List<String> VERBS =
            List.of("load", "check", "store", "retry", "parse", "merge", "count", "send");

    /** The call at this place in a turn: reading and searching, then a failing test, a patch and a passing test. */
    static ToolUse at(int fromEnd, String module, Random random) {
        String file = "src/" + module + ".py";
        String test = "pytest -q tests/test_" + module + ".py";
        if (fromEnd == 0) {
            return command(test, 0, ".".repeat(48) + "\n48 passed in 1.92s\n");
        }
        if (fromEnd == 1) {
            return patch(file, name(random));
        }
        if (fromEnd == 2) {
            return command(
                    test,
                    1,
                    ".".repeat(47)
                            + "F\n    assert len(store.saved) == 1\nE   assert 2 == 1\n1 failed, 47 passed in 2.04s\n");
        }
        StringBuilder text = new StringBuilder();
        String word = pick(NOUNS, random);
        int first = 1 + 20 * random.nextInt(30);
        int lines = 90 + random.nextInt(150);
        boolean reads = fromEnd % 3 > 0;
        for (int line = 0; line < lines; line += reads ? 6 : 2) {
            text.append(
                    reads
                            ? function(random)
                            : "src/" + pick(NOUNS, random) + "s.py:" + (first + line) + ":    " + word + " = "
                                    + name(random) + "(store, " + word + ".id)\n");
        }
        return command(
                reads ? "sed -n '" + first + "," + (first + lines) + "p' " + file : "rg -n " + word + " src",
                0,
                text.toString());
    }

    static String function(Random random) {
        String noun = pick(NOUNS, random);
        return "def " + name(random) + "(store, " + noun + "):\n    if store.seen(" + noun
                + ".id):\n        return None\n" + "    log.info(\"" + pick(VERBS, random) + " %s\", " + noun
                + ".id)\n    return store." + name(random) + "(" + noun + ", attempts=" + (1 + random.nextInt(5))
                + ")\n\n";
    }

    private static ToolUse command(String line, int exitCode, String output) {
        return new ToolUse(
                Json.OBJECT
                        .with("type", "function_call")
                        .with("name", "exec_command")
                        .with("arguments", Json.OBJECT.with("cmd", line).toString()),
                Json.OBJECT
                        .with("type", "function_call_output")
                        .with(
                                "output",
                                "Wall time: 0.2 seconds\nProcess exited with code " + exitCode + "\nOutput:\n"
                                        + output));
    }

    private static ToolUse patch(String file, String function) {
        String patch = "*** Begin Patch\n*** Update File: " + file + "\n@@ def " + function + "(store, event):\n"
                + "-    if store.seen(event.id):\n-        return None\n+    with store.transaction():\n"
                + "+        if not store.claim(event.id):\n+            return None\n     log.info(\"store %s\", event.id)\n*** End Patch\n";
        return new ToolUse(
                Json.OBJECT
                        .with("type", "custom_tool_call")
                        .with("name", "apply_patch")
                        .with("input", patch),
                Json.OBJECT
                        .with("type", "custom_tool_call_output")
                        .with(
                                "output",
                                "Exit code: 0\nWall time: 0 seconds\nOutput:\nSuccess. Updated the following files:\nM "
                                        + file + "\n"));
    }

    private static String name(Random random) {
        return pick(VERBS, random) + "_" + pick(NOUNS, random);
    }

    private static String pick(List<String> words, Random random) {
        return words.get(random.nextInt(words.size()));
    }
}
