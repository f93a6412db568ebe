package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.handoff.project.PortablePaths;
import dev.rollcall.json.Json;
import dev.rollcall.session.Session;
import dev.rollcall.session.Step;
import dev.rollcall.session.Transcript;
import dev.rollcall.session.Turn;
import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the messages that the user saw in a session, redacted. It stops at one whose shape it does not know. */
public record RecoverSession(String session) implements Command<RecoverSession.Result> {
    private static final Set<String> PARTS = Set.of("input_text", "output_text", "text", "Text");
    private static final Set<String> ATTACHMENTS = Set.of("input_image", "image", "local_image", "skill", "mention");

    /** {@code role} is {@code user} or {@code assistant}. */
    public record Message(String role, Instant at, String text) {}

    /** {@code stoppedAtLine} is the line of the session's file that was not understood, or null if all were. */
    public record Result(
            String id, boolean complete, @Nullable Integer stoppedAtLine, List<Message> messages) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) throws IOException {
        Session opened = Session.open(job, session);
        opened.warnOfFaults(job);
        PortablePaths paths = new PortablePaths(job.host(), opened.header().cwd());
        List<Message> messages = new ArrayList<>();
        try (Transcript transcript = new Transcript(opened)) {
            for (Turn turn : opened.turns()) {
                job.progress("Reading", turn.to(), opened.entries().size(), turn.to(), 0);
                Map<Entry, Step> steps = new HashMap<>();
                for (Step step : transcript.conversation(turn)) {
                    steps.put(step.entry(), step);
                }
                for (Entry entry : opened.entries(turn)) {
                    if (isUnknownMessage(entry, transcript.reader())) {
                        return new Result(opened.id(), false, entry.line(), messages);
                    }
                    if (steps.get(entry) instanceof Step.Said said && !(said instanceof Step.Mail)) {
                        String text = Secrets.redact(paths.apply(Cells.clean(said.text())));
                        messages.add(new Message(said instanceof Step.Prompt ? "user" : "assistant", said.at(), text));
                    }
                }
            }
        }
        return new Result(opened.id(), true, null, messages);
    }

    private static boolean isUnknownMessage(Entry entry, RolloutReader reader) throws IOException {
        return switch (entry.kind()) {
            case PROMPT, ANSWER, SHOWN_PROMPT, SHOWN_ANSWER -> !hasKnownContent(Items.shown(reader.payload(entry)));
            case INSTRUCTIONS ->
                !List.of("developer", "system")
                        .contains(reader.payload(entry).get("role").text());
            case OTHER_ITEM, OTHER_EVENT -> {
                String type = Items.shown(reader.payload(entry)).get("type").text();
                yield type.toLowerCase(Locale.ROOT).contains("message")
                        && !type.equals("user_message")
                        && !type.endsWith("_delta");
            }
            default -> false;
        };
    }

    private static boolean hasKnownContent(Json message) {
        for (Json part : message.get("content").elements()) {
            String type = part.get("type").text();
            if (PARTS.contains(type) ? !part.get("text").isString() : !ATTACHMENTS.contains(type)) {
                return false;
            }
        }
        return message.get("content").isArray() || message.get("message").isString();
    }
}
