package dev.rollcall.session;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.codex.ToolResult;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads one call in full, by its id or a unique end of it. A clone's copy may be cut down, so the oldest of the session
 * and those that it was cloned from answers.
 */
public record ReadCall(String session, String callId) implements Command<ReadCall.Result> {
    /**
     * A call and its output, as the model had them.
     *
     * @param threadId the thread that it was read from
     * @param images how many the output holds
     */
    public record Result(
            String threadId,
            int turn,
            String callId,
            String tool,
            String input,
            @Nullable String output,
            int images,
            @Nullable Integer exitCode) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) throws IOException {
        Catalog catalog = Catalog.around(job, session);
        Set<String> visited = new HashSet<>();
        Result found = null;
        Summary next = catalog.find(session);
        while (next != null && visited.add(next.threadId())) {
            Session opened = catalog.open(next);
            Result here = find(opened, found == null ? callId : found.callId);
            if (here == null && found != null) {
                break;
            }
            found = here != null && (found == null || here.output != null) ? here : found;
            String source = next.forkedFromId();
            next = source == null
                    ? null
                    : catalog.thread(source)
                            .filter(summary -> summary.problem() == null)
                            .orElse(null);
        }
        if (found == null) {
            throw Problem.failed("The session has no call \"" + callId + "\".")
                    .next("rollcall show lists each call with its id.");
        }
        return found;
    }

    private static @Nullable Result find(Session session, String wanted) throws IOException {
        try (RolloutReader reader = new RolloutReader()) {
            List<Entry> calls = session.entriesAndSnapshot();
            Entry call = match(calls, wanted, reader);
            if (call == null) {
                return null;
            }
            int at = calls.indexOf(call);
            Entry answer = null;
            for (int i = at; answer == null && call.kind().awaitsOutput() && i < calls.size(); i++) {
                answer = calls.get(i).kind() == Kind.OUTPUT && calls.get(i).link() == call.link() ? calls.get(i) : null;
            }
            int turn = 0;
            while (turn < session.turns().size() && session.turns().get(turn).from() <= at) {
                turn++;
            }
            Json item = reader.payload(call);
            Json output = answer == null ? Json.MISSING : reader.payload(answer);
            Json content = output.get("output");
            String text = content.isString() || content.isArray() ? Items.join(content, "\n") : output.toString();
            return new Result(
                    session.id(),
                    turn,
                    Items.callId(item).text(),
                    Items.toolName(item),
                    Items.input(call.kind(), item),
                    answer == null ? null : text,
                    Items.images(output).size(),
                    ToolResult.of(output).exitCode());
        }
    }

    private static @Nullable Entry match(List<Entry> entries, String wanted, RolloutReader reader) throws IOException {
        long link = Json.of(wanted).fingerprint();
        for (Entry entry : entries) {
            if (entry.kind().isCall() && entry.link() == link) {
                return entry;
            }
        }
        Map<String, Entry> matches = new LinkedHashMap<>();
        for (Entry entry : entries) {
            String id =
                    entry.kind().isCall() ? Items.callId(reader.payload(entry)).text() : "";
            if (!id.isEmpty() && id.endsWith(wanted)) {
                matches.putIfAbsent(id, entry);
            }
        }
        if (matches.size() > 1) {
            throw Problem.failed("\"" + wanted + "\" is the end of " + matches.size() + " call ids.")
                    .next("Give more of the id.");
        }
        return matches.isEmpty() ? null : matches.values().iterator().next();
    }
}
