package dev.rollcall.session;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Glimpse;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.json.Json;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Describes each turn of a session. It reads the prompts, and the items that the model still receives. */
public record ListTurns(Session session) implements Command<List<ListTurns.Row>> {
    /**
     * One turn.
     *
     * @param prompt its start, on one line; for a turn without one, what the turn is
     * @param tokens what its items cost on resume, as estimated
     * @param compacted whether a later compaction has replaced all of it, so that it costs nothing
     */
    public record Row(
            int number,
            Instant at,
            String prompt,
            int calls,
            long tokens,
            long bytes,
            boolean compacted,
            boolean aborted) {}

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public List<Row> run(Job job) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Transcript transcript = new Transcript(session)) {
            Cost cost = Tally.Setup.of(session, transcript.reader()).cost();
            for (Turn turn : session.turns()) {
                job.progress("Reading turns", turn.number(), session.turns().size(), turn.number(), 0);
                rows.add(row(turn, cost, transcript));
            }
        }
        return rows;
    }

    private Row row(Turn turn, Cost cost, Transcript transcript) throws IOException {
        int compaction = session.context().compaction();
        int calls = 0;
        long tokens = 0;
        long bytes = 0;
        Entry opening = session.entries().get(turn.from());
        for (int i = turn.from(); i < turn.to(); i++) {
            Entry entry = session.entries().get(i);
            calls += entry.kind().isCall() ? 1 : 0;
            bytes += entry.length() + 1L;
            tokens += i > compaction && entry.kind().isItem()
                    ? cost.of(entry.kind(), transcript.reader().payload(entry))
                    : 0;
            opening = rank(entry.kind()) > rank(opening.kind()) ? entry : opening;
        }
        Json record = opening.kind() == Kind.COMPACTED
                ? Json.MISSING
                : transcript.reader().record(opening);
        String prompt = switch (opening.kind()) {
            case SHOWN_PROMPT, PROMPT, MAIL -> Glimpse.oneLine(Items.text(RolloutReader.payload(opening, record)));
            case COMPACTED -> "(compaction)";
            default -> "(no prompt)";
        };
        Instant at = Times.parse(record.get("timestamp").text())
                .orElse(session.header().createdAt());
        return new Row(
                turn.number(), at, prompt, calls, tokens, bytes, turn.to() <= compaction, transcript.isAborted(turn));
    }

    /** How well a record of this kind says what its turn is about. */
    private static int rank(Kind kind) {
        return switch (kind) {
            case SHOWN_PROMPT -> 4;
            case PROMPT -> 3;
            case MAIL -> 2;
            case COMPACTED -> 1;
            default -> 0;
        };
    }
}
