package dev.rollcall.handoff.carry;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.clone.CloneResult;
import dev.rollcall.clone.CloneSession;
import dev.rollcall.clone.Destination;
import dev.rollcall.clone.Trim;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.JoinedEntries;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.Kinds;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.handoff.bundle.JsonText;
import dev.rollcall.json.Json;
import dev.rollcall.session.Context;
import dev.rollcall.session.Session;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.store.Scratch;
import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The copy of a session that travels in a handoff. */
public final class CarriedSession {
    /** More calls, or answers, than the trim could keep in a window. Older ones are not read. */
    private static final int NEWEST_BYTES = 2 << 20;

    private CarriedSession() {}

    /**
     * A session's records, trimmed and portable. Secrets go before the trim, which could cut one in half or part it
     * from its name.
     */
    public static List<Json> pack(Job job, Session session, UnaryOperator<String> paths) throws IOException {
        List<Json> whole = allowed(job, session, text -> Secrets.redact(paths.apply(Cells.clean(text))));

        if (whole.isEmpty()) {
            throw Problem.failed("The session has no prompt, so there is nothing to carry.");
        }

        try (Scratch scratch = Scratch.create(job.host(), "handoff")) {
            // The header does not travel. Any provider will do, and naming one spares reading the config.
            Destination trimmed =
                    Destination.HOME.withOutput(scratch.file("trimmed.jsonl")).withProvider("openai");
            Path file = new CloneSession(write(scratch, whole), Trim.SMART.withPortable(true), trimmed, false, false)
                    .run(job)
                    .clonedSessionFilePath();
            return allowed(job.host(), JsonText.records(Files.readString(file)));
        }
    }

    /** Makes carried records a new thread that works in this folder. They are filtered again: anyone can write them. */
    public static CloneResult install(Job job, List<Json> carried, Path folder, String name) throws IOException {
        List<Json> records = allowed(job.host(), carried);
        if (records.isEmpty()) {
            throw Problem.refused("The carried session has no prompt, so it cannot be resumed.")
                    .next("Import it without --activate.");
        }
        records.replaceAll(JsonText::redact);
        try (Scratch scratch = Scratch.create(job.host(), "handoff")) {
            PrivateFiles.createFolders(job.host().codexDir());
            Destination here = Destination.HOME.withCwd(folder).withName(name);
            return new CloneSession(write(scratch, records), Trim.NOTHING.withPortable(true), here, false, false)
                    .run(job);
        }
    }

    /** Writes a session, and returns the reference that names it. */
    private static String write(Scratch scratch, List<Json> records) throws IOException {
        Path file = scratch.file("session.jsonl");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            for (Json record : records) {
                record.writeTo(out);
                out.write('\n');
            }
        }
        return file.toString();
    }

    private static List<Json> allowed(Job job, Session session, UnaryOperator<String> clean) throws IOException {
        // Only the sender's account can read an encrypted summary, so what it stands for travels in its place.
        boolean sealed = isSealed(session.context());
        List<Entry> history = sealed ? session.entries() : received(session);
        int workFrom = startOfNewest(history, kind -> kind.isCall() || kind == Kind.OUTPUT);
        int answersFrom = Math.min(workFrom, startOfNewest(history, kind -> kind == Kind.ANSWER));
        AllowList list = new AllowList(session.header().createdAt(), clean);
        try (RolloutReader reader = new RolloutReader()) {
            for (int at = 0; at < history.size(); at++) {
                job.checkCancelled();
                Entry entry = history.get(at);
                Kind kind = entry.kind();
                if (kind == Kind.SHOWN_COMMAND && at >= workFrom) {
                    list.addExitCode(Items.shown(reader.payload(entry)));
                } else if (kind == Kind.PROMPT
                        || (kind == Kind.COMPACTED && !sealed)
                        || (kind.isItem() && at >= (kind == Kind.ANSWER ? answersFrom : workFrom))) {
                    Json record = reader.record(entry);
                    list.add(kind, record.get("timestamp"), RolloutReader.payload(entry, record));
                }
            }
        }
        return list.finish();
    }

    private static boolean isSealed(Context context) {
        for (Entry entry : context.snapshot()) {
            if (entry.kind() == Kind.SUMMARY) {
                return true;
            }
        }
        return false;
    }

    /** What the model receives on resume, with the screen's records of it. */
    private static List<Entry> received(Session session) {
        List<Entry> entries = session.entries();
        return new JoinedEntries()
                .append(session.context().snapshot())
                .append(entries, session.context().compaction() + 1, entries.size());
    }

    private static int startOfNewest(List<Entry> history, Predicate<Kind> counted) {
        int from = history.size();
        for (long bytes = 0; from > 0 && bytes < NEWEST_BYTES; from--) {
            Entry entry = history.get(from - 1);
            // Codex cuts text output to about this, so a larger one is an image.
            bytes += counted.test(entry.kind()) ? Math.min(entry.length(), 50_000) : 0;
        }
        return from;
    }

    private static List<Json> allowed(Host host, List<Json> records) {
        AllowList list = new AllowList(host.now(), Cells::clean);
        for (int at = 0; at < records.size(); at++) {
            Json record = records.get(at);
            Json item = record.get("payload");
            if (record.get("type").is("response_item")) {
                Kind kind = Kinds.ofItem(item);
                // A prompt can look like Codex's own context; the screen's copy tells that a person typed it.
                boolean typed = kind == Kind.INJECTED
                        && at + 1 < records.size()
                        && records.get(at + 1).get("payload").get("type").is("user_message");
                list.add(typed ? Kind.PROMPT : kind, record.get("timestamp"), item);
            }
        }
        return list.finish();
    }
}
