package dev.rollcall.clone;

import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds injected context that a later message says again or replaces, as after a resume or a change of settings. */
final class StaleContext {
    /** A part that starts with one of these replaces the one before it. */
    private static final List<String> REPLACING = List.of(
            "<permissions instructions>",
            "<collaboration_mode>",
            "<skills_instructions>",
            "<plugins_instructions>",
            "<apps_instructions>",
            "<multi_agent_mode>",
            "<personality_spec>",
            "<model_switch>",
            "<user_instructions>",
            "<recommended_plugins>",
            "<app-context>");

    /** Each turn towards a goal opens with one of these: the objective, the tokens left, and the same long advice. */
    private static final List<String> GOALS = List.of("<goal_context>", "<codex_internal_context source=\"goal\">");

    private static final String PROJECT_RULES = "# AGENTS.md instructions";
    private static final String ENVIRONMENT = "<environment_context>";
    private static final int HEAD = 300;

    private StaleContext() {}

    static void drop(Plan plan) throws IOException {
        Set<String> later = new HashSet<>();
        for (int i = plan.items.size() - 1; i >= 0; i--) {
            Item item = plan.items.get(i);
            if (item.kind != Kind.TOOL_DEFINITIONS && item.kind.isSetup() && plan.keeps(item)) {
                boolean repeated = true;
                for (Json part : plan.editor.original(item).get("content").elements()) {
                    repeated &= !later.add(topic(part.get("text")));
                }
                plan.set(item, repeated ? Form.DROPPED : plan.form(item));
            }
        }
    }

    /** Whether Codex gives the model this again, as it stands then, when a history has none of it. */
    static boolean isReinjected(Kind kind, Json item) {
        String head = item.get("content").first().get("text").head(HEAD).stripLeading();
        return kind == Kind.INJECTED
                ? head.startsWith(PROJECT_RULES)
                        || head.startsWith(ENVIRONMENT)
                        || head.startsWith("<user_instructions>")
                : kind.isSetup() && !Note.is(kind, item);
    }

    private static String topic(Json text) {
        String head = text.head(HEAD).stripLeading();
        for (String tag : REPLACING) {
            if (head.startsWith(tag)) {
                return tag;
            }
        }
        for (String tag : GOALS) {
            String goal = head.startsWith(tag) ? text.text() : "";
            int end = goal.lastIndexOf("objective>");
            if (end >= 0) {
                return goal.substring(0, end);
            }
        }
        if (head.startsWith(PROJECT_RULES)) {
            return head.split("\n", 2)[0];
        }
        // Any other environment message only tells what changed.
        return head.startsWith(ENVIRONMENT) && head.contains("<cwd>") && head.contains("<shell>")
                ? ENVIRONMENT
                : Long.toString(text.fingerprint());
    }
}
