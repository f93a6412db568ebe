package dev.rollcall.clone;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.codex.RolloutWriter;
import dev.rollcall.config.Settings;
import dev.rollcall.json.Json;
import dev.rollcall.session.Context;
import dev.rollcall.session.Session;
import dev.rollcall.session.Turn;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams a session into its clone, as the plan and the fates say. */
final class Copier {
    private static final int PROGRESS_STEP = 64;
    private static final String ITEM = "response_item";

    private final Plan plan;
    private final Fates fates;
    private final Identity identity;
    private final Session session;
    private final RolloutReader reader;
    private final RolloutWriter out;
    private final int shortLength;
    private final List<Item> snapshot = new ArrayList<>();
    private final Deque<Item> waiting = new ArrayDeque<>();
    private final Statistics.Counter counter = new Statistics.Counter();
    /** That of the latest record, for records that have none. */
    private Json time;

    private @Nullable Json note;
    private @Nullable Json lastCount;

    Copier(Plan plan, Settings settings, Identity identity, RolloutReader reader, OutputStream file)
            throws IOException {
        this.plan = plan;
        this.identity = identity;
        this.reader = reader;
        fates = new Fates(plan, settings);
        session = plan.editor.history.session;
        shortLength = settings.truncateLength();
        out = new RolloutWriter(file, session.header().format() == Header.Format.PAGINATED, identity.id);
        time = Json.of(Times.iso(session.header().createdAt()));
        note = plan.note;
        for (Item item : plan.items) {
            boolean nested = item.turn == 0 && item.entry.bare();
            (nested ? snapshot : waiting).add(item);
        }
    }

    Statistics copy(Job job) throws IOException {
        out.write(RolloutWriter.record(
                Json.of(Times.iso(identity.createdAt)), "session_meta", identity.header(session.meta(reader))));
        long tokens = plan.tokensAfter;
        int total = session.entries().size();
        for (Turn turn : session.spans()) {
            Screen screen = plan.trim.dropped().contains(turn.number()) ? null : new Screen(session, turn, out, reader);
            for (int i = turn.from(); i < turn.to(); i++) {
                if (i % PROGRESS_STEP == 0) {
                    job.progress("Writing", i, total, i, tokens * i / total);
                }
                job.checkCancelled();
                Entry entry = session.entries().get(i);
                if (screen != null) {
                    screen.before(entry, time);
                }
                copy(entry, i, turn.number());
                if (screen != null) {
                    screen.after(entry, time);
                }
            }
            if (screen != null) {
                screen.finish(time);
            }
        }
        writeNote();
        if (lastCount == null && plan.carriedCount != null) {
            lastCount = reader.record(plan.carriedCount);
        }
        if (lastCount != null) {
            // Codex believes the last count on resume.
            Json used = lastCount.get("payload").get("info").get("last_token_usage");
            out.write(lastCount.replace(
                    used,
                    used.with("total_tokens", tokens)
                            .with("input_tokens", tokens)
                            .with("output_tokens", 0)));
        }
        return counter.finish(plan, out.bytes());
    }

    private void copy(Entry entry, int index, int turn) throws IOException {
        boolean planned = !waiting.isEmpty() && waiting.getFirst().entry.equals(entry) && !waiting.getFirst().made;
        if (index == plan.editor.history.compaction && !planned) {
            writeCompaction(entry);
        } else if (!planned) {
            Fates.Fate fate = fates.of(index, turn);
            fate = fate == Fates.Fate.DROP && fates.isPreserved(entry, turn, reader) ? Fates.Fate.KEEP : fate;
            if (fate == Fates.Fate.DROP) {
                counter.removed(entry.kind());
            } else {
                writeRecord(entry, fate);
            }
        }
        while (!waiting.isEmpty() && waiting.getFirst().entry.equals(entry)) {
            writeItem(waiting.removeFirst());
        }
    }

    private void writeItem(Item item) throws IOException {
        if (!plan.keeps(item) && item.kind != Kind.COMPACTED) {
            counter.removed(item.kind);
            return;
        }
        if (item.turn > 0 && !item.kind.isSetup() && item.kind != Kind.OUTPUT) {
            writeNote();
        }
        Json payload = plan.render(item);
        if (item.made) {
            out.write(RolloutWriter.record(time, ITEM, payload));
        } else if (item.record != null && item.payload != null) {
            out.write(enveloped(item.entry, item.record, item.payload, payload));
        } else {
            out.write(replaced(item.entry, reader.record(item.entry), payload));
        }
    }

    private void writeNote() throws IOException {
        if (note != null) {
            out.write(RolloutWriter.record(time, ITEM, note));
            note = null;
        }
    }

    private void writeRecord(Entry entry, Fates.Fate fate) throws IOException {
        Json record = reader.record(entry);
        Json payload = RolloutReader.payload(entry, record);
        if (entry.bare() && !entry.kind().isItem() && session.header().format() != Header.Format.BARE) {
            out.write(record);
            return;
        }
        Json edited = switch (fate) {
            case PLAIN ->
                Parts.withoutImages(plan.trim.portable() ? Parts.withoutEncryption(payload) : payload)
                        .without("id");
            case SHORT -> Shorten.shown(payload, shortLength);
            case MASKED -> Shorten.shown(payload, 0);
            case KEEP, DROP -> payload;
        };
        Json copied = enveloped(
                entry, record, payload, entry.kind().isItem() ? edited : identity.adopt(entry.kind(), edited));
        if (entry.kind() == Kind.TOKEN_COUNT && payload.get("info").exists()) {
            Json earlier = lastCount;
            lastCount = copied;
            copied = earlier;
        }
        if (copied != null) {
            out.write(copied);
        }
    }

    private Json replaced(Entry entry, Json record, Json payload) {
        return enveloped(entry, record, RolloutReader.payload(entry, record), payload);
    }

    /** The record with a new payload in place of the old one, and with a time. */
    private Json enveloped(Entry entry, Json record, Json old, Json payload) {
        if (entry.bare()) {
            return RolloutWriter.record(time, ITEM, payload.get("id").exists() ? payload : payload.without("id"));
        }
        Json own = record.get("timestamp");
        time = own.isString() ? own : time;
        Json edited = record.replace(old, payload);
        return own.isString() ? edited : edited.with("timestamp", time);
    }

    private void writeCompaction(Entry entry) throws IOException {
        List<Entry> items = session.context().snapshot();
        Json record =
                items.isEmpty() ? reader.record(entry) : reader.recordWithout(entry, items.getFirst(), items.getLast());
        List<Json> oldMetadata =
                record.get("payload").get(Context.HISTORY_METADATA).elements();
        List<Json> metadata = new ArrayList<>();
        List<Item> kept = new ArrayList<>();
        int position = -1;
        for (Item item : snapshot) {
            position += item.made ? 0 : 1;
            if (plan.keeps(item)) {
                kept.add(item);
                metadata.addAll(oldMetadata.isEmpty() ? List.of() : List.of(oldMetadata.get(position)));
            } else {
                counter.removed(item.kind);
            }
        }
        Json payload = record.get("payload")
                .update(Context.HISTORY_METADATA, old -> old.isArray() ? Json.array(metadata) : old)
                .without("latest_token_usage_record");
        // It repeats the prompts and answers, with their ids.
        payload =
                plan.trim.portable() || !plan.trim.dropped().isEmpty() ? payload.without("retained_context") : payload;
        payload = Json.tryParse(payload.toString()
                .replace("\"thread_id\":" + Json.of(session.id()), "\"thread_id\":" + Json.of(identity.id)));
        out.writeCompaction(replaced(entry, record, payload), new RolloutWriter.Snapshot() {
            @Override
            public int size() {
                return kept.size();
            }

            @Override
            public Json item(int index) throws IOException {
                return plan.render(kept.get(index));
            }
        });
    }
}
