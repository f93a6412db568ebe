package dev.rollcall.session;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.Chain;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Fault;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.JoinedEntries;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.PackedEntries;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.json.Json;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The index of one thread, with its fork chain, undo markers and compactions resolved. It holds places, not text:
 * {@link Transcript} and {@link RolloutReader} read what they point at.
 *
 * @param header with the folder and provider that are in force on resume
 * @param entries every record that counts, in order
 * @param faults what could not be read
 * @param files the thread's own file, then each that it continues
 */
public record Session(
        Summary summary,
        Header header,
        List<Entry> entries,
        List<Turn> turns,
        Context context,
        List<Fault> faults,
        List<Path> files) {

    /** Finds a thread by id, prefix, name, path or {@code last}, and indexes it. */
    public static Session open(Job job, String reference) throws IOException {
        Catalog catalog = Catalog.around(job, reference);
        return catalog.open(catalog.find(reference));
    }

    static Session read(Summary summary, Chain.Bases bases, Job job) throws IOException {
        try (RolloutReader reader = new RolloutReader()) {
            Chain chain = Chain.read(summary.path(), bases, reader, job);
            Turns turns = new Turns(chain.entries(), reader);
            Header header = settled(chain.header(), turns.entries(), reader);
            return new Session(
                    summary,
                    header,
                    turns.entries(),
                    turns.turns(),
                    Context.of(turns.entries(), reader),
                    chain.faults(),
                    chain.files());
        }
    }

    private static Header settled(Header recorded, List<Entry> entries, RolloutReader reader) throws IOException {
        Header header = recorded;
        Entry latest = last(entries, Kind.SETTINGS);
        Json event = latest == null ? Json.MISSING : reader.payload(latest);
        if (event.get("thread_id").text().equals(header.id())) {
            Json settings = event.get("thread_settings");
            header = header.in(requireNonNullElse(settings.get("cwd").textOrNull(), header.cwd()));
            header = settings.get("model_provider_id").isString()
                    ? header.on(settings.get("model_provider_id").text())
                    : header;
        }
        for (int i = 0; header.cwd().isEmpty() && i < entries.size(); i++) {
            Kind kind = entries.get(i).kind();
            if (kind == Kind.INJECTED || kind == Kind.TURN_CONTEXT) {
                header = header.in(Header.folderIn(kind, reader.payload(entries.get(i))));
            }
        }
        return header;
    }

    public String id() {
        return summary.threadId();
    }

    public List<Entry> entries(Turn turn) {
        return entries.subList(turn.from(), turn.to());
    }

    /** Every record, and then the items inside the last compaction's snapshot. */
    public List<Entry> entriesAndSnapshot() {
        return new JoinedEntries().append(entries).append(context.snapshot());
    }

    /** Runs that cover every record: the turns, or one run if nothing has been said yet. */
    public List<Turn> spans() {
        return turns.isEmpty() ? List.of(new Turn(1, 0, entries.size())) : turns;
    }

    /** The turn with this number, or a problem that says which there are. */
    public Turn turn(int number) {
        if (number < 1 || number > turns.size()) {
            throw Problem.usage(
                    "There is no turn " + number + ": the session has " + Units.count(turns.size(), "turn") + ".");
        }
        return turns.get(number - 1);
    }

    /** The newest record of a kind. */
    public @Nullable Entry last(Kind kind) {
        return last(entries, kind);
    }

    private static @Nullable Entry last(List<Entry> entries, Kind kind) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (PackedEntries.kindAt(entries, i) == kind) {
                return entries.get(i);
            }
        }
        return null;
    }

    /** The header record's payload, as written; missing if it is lost. */
    public Json meta(RolloutReader reader) throws IOException {
        for (Entry entry : entries) {
            if (entry.kind() != Kind.OTHER) {
                return entry.kind() == Kind.HEADER ? reader.payload(entry) : Json.MISSING;
            }
        }
        return Json.MISSING;
    }

    /** Tells the user that what follows was read from a damaged file. */
    public void warnOfFaults(Job job) {
        if (!faults.isEmpty()) {
            String more = faults.size() > 1 ? " (" + Units.count(faults.size(), "fault") + " in all.)" : "";
            job.warn(faults.getFirst().toProblem().getMessage() + more + " See rollcall doctor.");
        }
    }

    /** Whether a line in or next to this turn could not be read. */
    public boolean isDamaged(Turn turn) {
        if (faults.isEmpty()) {
            return false;
        }
        Entry first = entries.get(turn.from());
        Entry last = entries.get(turn.to() - 1);
        for (Fault fault : faults) {
            boolean afterStart = !fault.file().equals(first.file()) || fault.line() >= first.line() - 1;
            boolean beforeEnd = !fault.file().equals(last.file()) || fault.line() <= last.line() + 1;
            if (afterStart
                    && beforeEnd
                    && (fault.file().equals(first.file()) || fault.file().equals(last.file()))) {
                return true;
            }
        }
        return false;
    }
}
