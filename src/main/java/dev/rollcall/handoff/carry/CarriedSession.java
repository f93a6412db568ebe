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
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.Kinds;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.handoff.bundle.JsonText;
import dev.rollcall.json.Json;
import dev.rollcall.session.Context;
import dev.rollcall.session.Session;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The copy of a session that travels in a handoff. */
public final class CarriedSession {
    /** Several windows' worth. Of a longer history, only the messages are read. */
    private static final int NEWEST_WORK_BYTES = 2 << 20;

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

        try (Scratch scratch = new Scratch(job.host())) {
            Destination trimmed = Destination.HOME.withOutput(scratch.file("trimmed.jsonl"));
            Path file = new CloneSession(scratch.write(whole), Trim.SMART.withPortable(true), trimmed, false, false)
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
        try (Scratch scratch = new Scratch(job.host())) {
            PrivateFiles.createFolders(job.host().codexDir());
            Destination here = Destination.HOME.withCwd(folder).withName(name);
            return new CloneSession(scratch.write(records), Trim.NOTHING.withPortable(true), here, false, false)
                    .run(job);
        }
    }

    private static List<Json> allowed(Job job, Session session, UnaryOperator<String> clean) throws IOException {
        List<Entry> history = history(session);
        int workFrom = history.size();
        for (long bytes = 0; workFrom > 0 && bytes < NEWEST_WORK_BYTES; workFrom--) {
            Entry entry = history.get(workFrom - 1);
            // Codex cuts text output to about this, so a larger one is an image.
            bytes += entry.kind().isCall() || entry.kind() == Kind.OUTPUT ? Math.min(entry.length(), 50_000) : 0;
        }
        AllowList list = new AllowList(session.header().createdAt(), clean);
        try (RolloutReader reader = new RolloutReader()) {
            for (int at = 0; at < history.size(); at++) {
                job.checkCancelled();
                Entry entry = history.get(at);
                Kind kind = entry.kind();
                if (kind == Kind.SHOWN_COMMAND && at >= workFrom) {
                    list.addExitCode(Items.shown(reader.payload(entry)));
                } else if (kind == Kind.PROMPT
                        || kind == Kind.ANSWER
                        || kind == Kind.COMPACTED
                        || (at >= workFrom && kind.isItem())) {
                    Json record = reader.record(entry);
                    list.add(kind, record.get("timestamp"), RolloutReader.payload(entry, record));
                }
            }
        }
        return list.finish();
    }

    /** What the model receives on resume; or all of the session, if that rests on a summary which only the sender's account can read. */
    private static List<Entry> history(Session session) {
        Context context = session.context();
        for (Entry entry : context.snapshot()) {
            if (entry.kind() == Kind.SUMMARY) {
                return withoutSnapshots(session.entries());
            }
        }
        List<Entry> history = new ArrayList<>(context.snapshot());
        history.addAll(session.entries()
                .subList(context.compaction() + 1, session.entries().size()));
        return history;
    }

    private static List<Entry> withoutSnapshots(List<Entry> entries) {
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : entries) {
            Kind kind = entry.kind();
            if (kind.isItem() || kind == Kind.SHOWN_COMMAND) {
                kept.add(entry);
            }
        }
        return kept;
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
