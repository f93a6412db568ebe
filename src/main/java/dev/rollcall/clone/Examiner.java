package dev.rollcall.clone;

import dev.rollcall.bus.Host;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Fault;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.LineBlocks;
import dev.rollcall.json.Json;
import dev.rollcall.session.Measure;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import dev.rollcall.session.Transcript;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Shell;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Lists the damage in one session, from the same look at it that a clone takes. */
final class Examiner {
    private final CloneSource source;
    private final Session session;
    private final String repair;
    private final List<Finding> findings = new ArrayList<>();

    private Examiner(CloneSource source, Host host) {
        this.source = source;
        session = source.session();
        repair = command("repair", session.summary(), host);
    }

    static List<Finding> damage(CloneSource source, Transcript transcript, Host host) throws IOException {
        Examiner examiner = new Examiner(source, host);
        examiner.checkBytes();
        examiner.checkItems(transcript);
        examiner.checkSize();
        return examiner.findings;
    }

    /** The command line that runs a verb on this session, from any folder. */
    static String command(String verb, Summary session, Host host) {
        return "rollcall " + verb + " " + Shell.quote(session.reference(host))
                + (host.hasUsualCodexDir()
                        ? ""
                        : " --codex-dir " + Shell.quote(host.codexDir().toString()));
    }

    private void checkBytes() {
        for (Fault fault : session.faults()) {
            Flaw kind = fault.cause() == Fault.Cause.MISSING_BASE ? Flaw.MISSING_BASE : Flaw.BAD_LINE;
            findings.add(Finding.of(
                    session.summary(),
                    kind,
                    fault.file(),
                    fault.line(),
                    fault.cause().description(),
                    repair));
        }
        Entry before = null;
        for (Entry entry :
                session.header().format() == Header.Format.PAGINATED ? session.entries() : List.<Entry>of()) {
            if (entry.ordinal() < 0 && entry.kind() != Kind.OTHER && (before == null || before.ordinal() >= 0)) {
                add(Flaw.BAD_ORDINAL, entry, "The record has no ordinal.");
            } else if (before != null
                    && entry.ordinal() >= 0
                    && entry.ordinal() <= before.ordinal()
                    && entry.file().equals(before.file())) {
                add(Flaw.BAD_ORDINAL, entry, "Ordinal " + entry.ordinal() + " comes after " + before.ordinal() + ".");
            }
            before = entry;
        }
    }

    private void checkItems(Transcript transcript) throws IOException {
        for (Item item : source.history.items) {
            for (Flaw flaw : item.flaws) {
                if (flaw != Flaw.CALL_WITHOUT_OUTPUT || !mayBeOpen(item, transcript)) {
                    add(flaw, item.entry, describe(flaw, source.history.payload(item, transcript.reader())));
                }
            }
        }
    }

    /** A call is open while Codex runs it, and in a subagent's copy of the turn that started it. */
    private boolean mayBeOpen(Item call, Transcript transcript) throws IOException {
        if (call.turn == 0) {
            return false;
        }
        Entry last = session.entries().getLast();
        boolean beingWritten = session.summary().live()
                || (!LineBlocks.isCompressed(last.file())
                        && session.faults().isEmpty()
                        && Files.size(last.file()) > last.offset() + last.length() + "\r\n".length());
        boolean ended = last.kind() == Kind.TURN_END || last.kind() == Kind.TURN_ABORTED;
        return (beingWritten && !ended && call.turn == session.turns().size())
                || transcript.isInherited(session.turn(call.turn));
    }

    private static String describe(Flaw flaw, Json item) {
        String callId = Cells.cut(item.get("call_id").text(), 70);
        return switch (flaw) {
            case CALL_WITHOUT_OUTPUT -> "The call " + callId + " has no output.";
            case OUTPUT_WITHOUT_CALL -> "The output for " + callId + " has no call.";
            case BAD_ID ->
                "The id " + Cells.cut(item.get("id").isString() ? item.get("id").text() : callId, 70)
                        + " is of the wrong kind for a " + item.get("type").text() + ", too long or repeated.";
            case REASONING_CONTENT -> "The reasoning has content, where the API wants none.";
            case BAD_TOOL_NAME ->
                "The tool name \"" + Cells.cut(item.get("name").text(), 70)
                        + "\" has characters outside A-Z, a-z, 0-9, _ and -.";
            default -> "An image's URL is empty or not base64.";
        };
    }

    private void checkSize() {
        Measure measure = source.measure();
        Entry newestImage = null;
        long bytes = 0;
        for (Item item : source.history.items) {
            newestImage = item.hasImages ? item.entry : newestImage;
            bytes += item.hasImages || item.kind != Kind.OUTPUT ? item.entry.length() : 0;
        }
        if (newestImage != null && bytes > CloneSource.LARGEST_REQUEST) {
            add(
                    Flaw.REQUEST_TOO_LARGE,
                    newestImage,
                    "Images bring the request to " + Units.bytes(bytes) + ", past the limit of 16 MiB.");
        }
        String window = "the window of " + Units.tokens(measure.window()) + ".";
        if (source.overflows()) {
            add(
                    Flaw.OVER_WINDOW,
                    source.history.items.isEmpty()
                            ? session.entries().getFirst()
                            : source.history.items.getLast().entry,
                    "The context is above " + window);
        } else if (measure.lastCount() != null && measure.lastCountTokens() > measure.window()) {
            add(
                    Flaw.BAD_TOKEN_COUNT,
                    measure.lastCount(),
                    "The last token count, " + Units.tokens(measure.lastCountTokens()) + ", is above " + window);
        }
    }

    private void add(Flaw kind, Entry entry, String message) {
        findings.add(Finding.of(session.summary(), kind, entry.file(), entry.line(), message, repair));
    }
}
