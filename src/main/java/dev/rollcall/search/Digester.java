package dev.rollcall.search;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Fault;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import dev.rollcall.session.Action;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Session;
import dev.rollcall.session.Step;
import dev.rollcall.session.Summary;
import dev.rollcall.session.Transcript;
import dev.rollcall.session.Turn;
import dev.rollcall.store.Stamp;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads a session into a {@link Digest}. */
final class Digester {
    /** A file smaller than this is read again whole when it grows. */
    private static final long LARGE = 16 << 20;

    private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);

    private final Transcript transcript;
    private final Session session;
    private final Passages.Writer conversation;
    private final Passages.Writer outputs;
    private byte[] screenCopy = {};
    private byte[] modelCopy = {};

    private Digester(Transcript transcript, @Nullable Digest earlier, int keptTurns) {
        this.transcript = transcript;
        session = transcript.session();
        conversation = new Passages.Writer(earlier == null ? NOTHING : earlier.conversation(), keptTurns);
        outputs = new Passages.Writer(earlier == null ? NOTHING : earlier.outputs(), keptTurns);
    }

    /** Reads a session, or only its new turns if it is large and has grown since the earlier digest. */
    static Digest digest(String id, Catalog catalog, Summary summary, @Nullable Digest earlier, Job job)
            throws IOException {
        // Stamped first, so that what Codex adds during the read makes the digest out of date.
        List<Stamp> stamps = new ArrayList<>(List.of(Stamp.of(summary.path())));
        Session session = catalog.open(summary, job);
        for (Path base : session.files().subList(1, session.files().size())) {
            stamps.add(Stamp.of(base));
        }
        int kept = earlier == null ? 0 : keptTurns(earlier, stamps.getFirst(), session);
        try (Transcript transcript = new Transcript(session)) {
            Digester digester = new Digester(transcript, earlier, kept);
            for (Turn turn : session.turns().subList(kept, session.turns().size())) {
                job.checkCancelled();
                digester.add(turn);
            }
            for (Fault fault : session.faults()) {
                if (fault.cause() == Fault.Cause.MISSING_BASE) {
                    stamps.add(new Stamp(summary.path(), -1, 0)); // Never current: the base may come back.
                }
            }
            int settled = Math.max(0, session.turns().size() - 1);
            return new Digest(
                    id,
                    stamps,
                    summary.cwd(),
                    requireNonNullElse(summary.firstUserMessage(), "(no prompt)"),
                    new Digest.Settled(settled, shape(session, settled)),
                    digester.conversation.bytes(),
                    digester.outputs.bytes());
        }
    }

    private static int keptTurns(Digest earlier, Stamp now, Session session) {
        long size = earlier.stamps().getFirst().size();
        int turns = earlier.settled().turns();
        boolean grew = size >= LARGE && now.size() > size && earlier.files().equals(session.files());
        return grew && turns <= session.turns().size() && earlier.settled().shape() == shape(session, turns)
                ? turns
                : 0;
    }

    private static long shape(Session session, int turns) {
        long hash = 0;
        for (Entry entry : session.entries()
                .subList(0, turns == 0 ? 0 : session.turn(turns).to())) {
            hash = (hash * 31 + entry.offset()) * 31 + entry.link();
        }
        return hash;
    }

    private void add(Turn turn) throws IOException {
        List<Step> steps = transcript.deeds(turn);
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            Passages.Position position = new Passages.Position(turn.number(), i, step.at());
            switch (step) {
                case Step.Prompt prompt -> conversation.text(position, Place.PROMPT, prompt.text());
                case Step.Answer answer -> conversation.text(position, Place.ANSWER, answer.text());
                case Step.Mail mail -> {
                    boolean task = session.header().source().equals(Header.SUBAGENT);
                    conversation.text(position, task ? Place.PROMPT : Place.ANSWER, mail.text());
                }
                case Step.Call call -> {
                    List<String> ran = addOutputs(position, call);
                    addRequest(position, call, request(call, ran));
                }
                case Step.Thought _, Step.Compaction _ -> {}
            }
        }
    }

    /**
     * What a call asked for does not depend on its output, which is most of the bytes. Nor need the screen's records
     * be read again if they are of just the commands that its input names.
     */
    private Outcome request(Step.Call call, List<String> ran) throws IOException {
        if (ran.size() == call.shown().size()) {
            Outcome asked = transcript.outcome(call.unanswered(List.of()));
            if (ran.isEmpty() || (asked.whole() && ranJust(ran, asked.actions()))) {
                return asked;
            }
        }
        return transcript.outcome(call.unanswered(call.shown()));
    }

    private static boolean ranJust(List<String> ran, List<Action> asked) {
        boolean same = ran.size() == asked.size();
        for (int i = 0; same && i < ran.size(); i++) {
            same = asked.get(i) instanceof Action.Run run && run.command().equals(ran.get(i));
        }
        return same;
    }

    private void addRequest(Passages.Position position, Step.Call call, Outcome outcome) {
        for (Action action : outcome.actions()) {
            switch (action) {
                case Action.Run run -> conversation.text(position, Place.COMMAND, run.command());
                case Action.Edit edit -> conversation.text(position, Place.PATCH, ToolText.patch(edit.patch()));
                case Action.Plan plan -> {
                    StringJoiner tasks = new StringJoiner("\n");
                    plan.tasks().forEach(task -> tasks.add(task.text()));
                    conversation.text(position, Place.COMMAND, tasks.toString());
                }
            }
        }
        for (Outcome.McpCall mcp : outcome.mcpCalls()) {
            conversation.text(position, Place.COMMAND, ToolText.request(mcp.tool(), mcp.arguments()));
        }
        if (!outcome.whole()) {
            Place place = call.tool().equals("apply_patch") ? Place.PATCH : Place.COMMAND;
            conversation.spareText(position, place, ToolText.request(call));
        } else {
            conversation.spareText(position, Place.COMMAND, ToolText.reason(call, outcome));
        }
    }

    /**
     * The screen's copies come first. Either copy can hold more than the other, since each is cut its own way.
     *
     * @return the commands that the screen showed
     */
    private List<String> addOutputs(Passages.Position position, Step.Call call) throws IOException {
        List<String> ran = new ArrayList<>(1);
        Json shown = Json.MISSING;
        for (Entry entry : call.shown()) {
            if (entry.kind() != Kind.SHOWN_PATCH) {
                screenCopy = transcript.reader().read(entry, screenCopy);
                Json item = ToolText.item(entry, screenCopy);
                if (entry.kind() == Kind.SHOWN_COMMAND) {
                    ran.add(Action.Run.commandShownIn(item));
                }
                shown = ToolText.output(entry.kind(), item);
                if (shown.isString() && !shown.is("")) {
                    addOutput(position, entry, screenCopy, entry.kind() == Kind.SHOWN_COMMAND);
                }
            }
        }
        Entry output = call.output();
        if (output != null) {
            modelCopy = transcript.reader().read(output, modelCopy);
            if (shown.isMissing() || !ToolText.output(output, modelCopy).isSpelledLike(shown)) {
                addOutput(position, output, modelCopy, ToolText.isVerbatim(call));
            }
        }
        return ran;
    }

    private void addOutput(Passages.Position position, Entry entry, byte[] record, boolean verbatim) {
        boolean plain = RawText.isPlain(record, entry.length(), !verbatim);
        outputs.output(position, entry, session.files().indexOf(entry.file()), plain, verbatim);
    }
}
