package dev.rollcall.session;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.util.List;

/** Estimates the part of a request that a rollout does not hold, from the release and the model. See docs/tokens.md. */
final class Preamble {
    /** The first release of each generation of built-in tools, and their tokens with the hosted web search's. */
    private static final int[][] TOOLS = {{0, 300}, {47, 1100}, {92, 3700}, {115, 6400}, {137, 4600}};

    private static final int LATEST_RELEASE = 1000;
    private static final int CODE_MODE_TOOLS = 7000;
    /** Until this release the tools of ChatGPT's apps were sent with every request, unless there were very many. */
    private static final int APPS_DEFERRED = 137;

    private static final int APP_TOOLS = 6000;
    private static final int CODEX_MODEL_PROMPT = 2400;
    private static final int GENERAL_MODEL_PROMPT = 5500;

    private static final int USUAL_LIMIT = 10_000;
    private static final int BYTES_PER_TOKEN = 4;
    /** Codex lets an output pass its limit by this much. */
    private static final double LEEWAY = 1.2;

    private Preamble() {}

    static Tally.Setup of(Session session, boolean withContext, RolloutReader reader) throws IOException {
        Json meta = session.meta(reader);
        Entry last = withContext ? session.last(Kind.TURN_CONTEXT) : null;
        Json context = last == null ? Json.MISSING : reader.payload(last);
        // A gateway may put its vendor first, as in openai/gpt-5.5.
        String slug = context.get("model").text();
        String model = slug.substring(slug.lastIndexOf('/') + 1);
        int release = numberAfter("0.", session.header().cliVersion(), LATEST_RELEASE);
        boolean codeMode = numberAfter("gpt-", model, 0) > 5 || numberAfter("gpt-5.", model, 0) > 5;

        int tools = 0;
        for (int[] generation : TOOLS) {
            tools = release >= generation[0] ? generation[1] : tools;
        }
        tools = codeMode ? CODE_MODE_TOOLS : tools;
        List<Json> clientTools = meta.get("dynamic_tools").elements();
        for (Json tool : clientTools) {
            tools += tool.get("deferLoading").isTrue() ? 0 : tool.tokens();
        }
        tools += release < APPS_DEFERRED && clientTools.isEmpty() && withContext && hasApps(session, reader)
                ? APP_TOOLS
                : 0;

        int prompt = meta.get("base_instructions").get("text").tokens();
        int usualPrompt = model.contains("codex") ? CODEX_MODEL_PROMPT : GENERAL_MODEL_PROMPT;
        Cost cost = new Cost(longestOutput(context.get("truncation_policy"), model, codeMode));
        return new Tally.Setup(tools + (prompt > 0 ? prompt : usualPrompt), codeMode, cost);
    }

    /** Only some releases record the policy. Its limit is in bytes for older models and for those unknown to Codex. */
    private static int longestOutput(Json policy, String model, boolean codeMode) {
        boolean inTokens = policy.exists()
                ? policy.get("mode").is("tokens")
                : model.isEmpty() || codeMode || model.contains("codex") || numberAfter("gpt-5.", model, 0) > 2;
        double limit = (double) Math.max(1, policy.get("limit").number(USUAL_LIMIT));
        return (int) (limit * (inTokens ? BYTES_PER_TOKEN : 1) * LEEWAY);
    }

    private static boolean hasApps(Session session, RolloutReader reader) throws IOException {
        for (Entry entry : session.context().items()) {
            if (entry.kind() == Kind.INSTRUCTIONS
                    && reader.payload(entry).toString().contains("<apps_instructions>")) {
                return true;
            }
        }
        return false;
    }

    /** The number above 0 that follows this start of a text. */
    private static int numberAfter(String start, String text, int otherwise) {
        int number = 0;
        for (int at = start.length();
                text.startsWith(start) && at < text.length() && Character.isDigit(text.charAt(at));
                at++) {
            number = number * 10 + Character.digit(text.charAt(at), 10);
        }
        return number > 0 ? number : otherwise;
    }
}
