package dev.rollcall.session;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.json.Json;
import dev.rollcall.text.Times;
import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a session as a person would follow it, one turn at a time. Not for several threads at once. */
public final class Transcript implements Closeable {
    /** Spares reading and decoding steps that are not wanted. {@code shown} are a call's records on screen. */
    public interface Sieve {
        /** Whether to read a record at all. */
        default boolean reads(Entry entry, List<Entry> shown) {
            return true;
        }

        /** Whether to decode a call with this input. */
        default boolean decodes(Json input, List<Entry> shown) {
            return true;
        }
    }

    private final Session session;
    private final RolloutReader reader = new RolloutReader();

    public Transcript(Session session) {
        this.session = session;
    }

    public Session session() {
        return session;
    }

    public RolloutReader reader() {
        return reader;
    }

    /** All that happened in a turn, without reading what its calls returned. */
    public List<Step> steps(Turn turn) throws IOException {
        return steps(turn, true, null);
    }

    /** The same without its reasoning. */
    public List<Step> deeds(Turn turn) throws IOException {
        return deeds(turn, new Sieve() {});
    }

    /** The same with only what passes the sieve. */
    public List<Step> deeds(Turn turn, Sieve wanted) throws IOException {
        return steps(turn, true, wanted);
    }

    /** What a call asks for, from its input alone, so nothing more is read. */
    public List<Action> asked(Step.Call call) throws IOException {
        return outcome(call.unanswered(List.of())).actions();
    }

    /** Only its prompts, answers, mail and compactions. */
    public List<Step> conversation(Turn turn) throws IOException {
        return steps(turn, false, null);
    }

    public Outcome outcome(Step.Call call) throws IOException {
        return Outcomes.of(call, reader);
    }

    /** The URL of each image that came with a prompt, as a JSON string. */
    public List<Json> images(Step.Prompt prompt) throws IOException {
        return prompt.sent() == null ? List.of() : Items.images(reader.payload(prompt.sent()));
    }

    /** A compaction's summary; empty if it is encrypted, as OpenAI's are. */
    public String summary(Step.Compaction compaction) throws IOException {
        return reader.summary(compaction.entry());
    }

    public boolean isAborted(Turn turn) {
        return has(session.entries(turn), Kind.TURN_ABORTED);
    }

    /** Whether the turn is part of a subagent's copy of its parent's history. */
    public boolean isInherited(Turn turn) throws IOException {
        Header header = session.header();
        for (Entry entry : header.source().equals(Header.SUBAGENT) ? session.entries(turn) : List.<Entry>of()) {
            if (entry.kind() == Kind.TURN_START && header.ownFromOrdinal() > 0) {
                return entry.ordinal() < header.ownFromOrdinal();
            }
            if (entry.kind() == Kind.TURN_START) {
                // Ids sort by the time at which they were made.
                String id = reader.payload(entry).get("turn_id").text();
                return header.forkedFromId() != null
                        && id.length() == header.id().length()
                        && id.compareTo(header.id()) < 0;
            }
        }
        return false;
    }

    private List<Step> steps(Turn turn, boolean work, @Nullable Sieve wanted) throws IOException {
        // A copy, since a large session's entries are made again at each pass over them.
        List<Entry> entries = new ArrayList<>(session.entries(turn));
        Map<Entry, Twins> messages = new HashMap<>();
        for (Twins twins : Twins.of(entries, session.isDamaged(turn), reader)) {
            messages.put(twins.entry(), twins);
        }
        Calls calls = new Calls(work ? entries : List.of());
        Kind thoughts = has(entries, Kind.SHOWN_THOUGHT) ? Kind.SHOWN_THOUGHT : Kind.REASONING;
        List<Step> steps = new ArrayList<>();
        Instant at = session.header().createdAt();
        for (Entry entry : entries) {
            Kind kind = entry.kind();
            Twins twins = Category.of(kind) == Category.MESSAGES ? messages.get(entry) : null;
            boolean alone = (kind == Kind.SHOWN_COMMAND || kind == Kind.SHOWN_PATCH) && calls.owner(entry) == null;
            if (kind == Kind.COMPACTED) {
                steps.add(new Step.Compaction(entry, at));
            } else if (twins != null
                    || kind == Kind.MAIL
                    || (work && ((wanted == null && kind == thoughts) || kind.isCall() || alone))) {
                List<Entry> shown = kind.isCall() ? calls.of(entry).shown() : List.of();
                if (wanted != null && !wanted.reads(entry, shown)) {
                    continue;
                }
                Json record = reader.record(entry);
                Json payload = RolloutReader.payload(entry, record);
                if (wanted != null && kind.isCall() && !wanted.decodes(payload.get(Items.inputKey(kind)), shown)) {
                    continue;
                }
                at = Times.parse(record.get("timestamp").text()).orElse(at);
                Step step = twins != null ? message(twins, at, payload) : other(entry, at, payload, calls);
                if (step != null) {
                    steps.add(step);
                }
            }
        }
        return steps;
    }

    private static @Nullable Step message(Twins twins, Instant at, Json payload) {
        String text = Items.text(payload);
        if (twins.isPrompt()) {
            return new Step.Prompt(twins.entry(), at, text, twins.sent());
        }
        return text.isBlank()
                ? null
                : new Step.Answer(
                        twins.entry(),
                        at,
                        text,
                        Items.shown(payload).get("phase").is("commentary"));
    }

    private static @Nullable Step other(Entry entry, Instant at, Json payload, Calls calls) {
        Kind kind = entry.kind();
        if (kind == Kind.MAIL) {
            return new Step.Mail(
                    entry,
                    at,
                    payload.get("author").text(),
                    payload.get("recipient").text(),
                    Items.join(payload.get("content"), ""));
        }
        if (kind.isCall()) {
            Calls.Parts parts = calls.of(entry);
            return new Step.Call(
                    entry,
                    at,
                    Items.callId(payload).text(),
                    payload.get("namespace").text(),
                    Items.toolName(payload),
                    Items.input(kind, payload),
                    parts.output(),
                    parts.shown());
        }
        if (kind.isShownTool()) {
            String tool = kind == Kind.SHOWN_COMMAND ? "shell" : "apply_patch";
            return new Step.Call(entry, at, Items.callId(payload).text(), "", tool, "", null, List.of(entry));
        }
        String text = Items.thought(payload);
        return text.isBlank() ? null : new Step.Thought(entry, at, text);
    }

    private static boolean has(List<Entry> entries, Kind kind) {
        for (Entry entry : entries) {
            if (entry.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
