package dev.rollcall.convert;

import dev.rollcall.bus.Ahead;
import dev.rollcall.codex.Entry;
import dev.rollcall.json.Json;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Session;
import dev.rollcall.session.Step;
import dev.rollcall.session.Transcript;
import dev.rollcall.session.Turn;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A thread's steps with all that they refer to, in small batches, so that one is read while the last is written. */
final class Source implements Closeable {
    private static final int BATCH_BYTES = 512 << 10;
    /** For less, a second thread only competes with the compiler. */
    private static final int SHARED_FROM = 2 << 20;

    /**
     * One step. Only a call has an outcome, only a prompt images, and only a compaction a summary.
     *
     * @param opens whether it is the first of its turn
     * @param interrupted whether the user stopped the turn after it
     * @param compactedLater whether a later turn holds a compaction
     */
    record Read(
            Step step,
            boolean opens,
            boolean interrupted,
            boolean compactedLater,
            @Nullable Outcome outcome,
            List<Json> images,
            String summary) {}

    private record Batch(List<Read> steps, long done) {}

    interface Reader {
        void take(Read step) throws IOException;
    }

    /** Hears how many bytes of the thread have been taken. */
    interface Progress {
        void reached(long done, long total);
    }

    private final Transcript transcript;
    private final boolean inherited;
    private final Iterator<Turn> turns;
    private List<Step> steps = List.of();
    private boolean aborted;
    private boolean compactedLater;
    private int next;
    private long done;

    /** Reads the thread, with or without the history that a subagent was given by its parent. */
    Source(Session session, boolean inherited) {
        this.transcript = new Transcript(session);
        this.inherited = inherited;
        this.turns = session.turns().iterator();
    }

    /** Hands over each step in order. */
    void forEach(Reader reader, Progress progress) throws IOException {
        long total = length(transcript.session().entries());
        try (Ahead<Batch> ahead = total < SHARED_FROM ? null : Ahead.of(this::nextBatch)) {
            for (Batch batch; (batch = ahead == null ? nextBatch() : ahead.next()) != null; ) {
                for (Read step : batch.steps) {
                    reader.take(step);
                }
                progress.reached(batch.done, total);
            }
        }
    }

    private @Nullable Batch nextBatch() throws IOException {
        List<Read> batch = new ArrayList<>();
        for (long bytes = 0; bytes < BATCH_BYTES && hasStep(); next++) {
            Step step = steps.get(next);
            batch.add(new Read(
                    step,
                    next == 0,
                    aborted && next == steps.size() - 1,
                    compactedLater,
                    step instanceof Step.Call call ? transcript.outcome(call) : null,
                    step instanceof Step.Prompt prompt ? transcript.images(prompt) : List.of(),
                    step instanceof Step.Compaction compaction ? transcript.summary(compaction) : ""));
            bytes += length(step);
        }
        return batch.isEmpty() ? null : new Batch(batch, done);
    }

    private boolean hasStep() throws IOException {
        while (next == steps.size() && turns.hasNext()) {
            Turn turn = turns.next();
            steps = inherited || !transcript.isInherited(turn) ? transcript.steps(turn) : List.of();
            aborted = transcript.isAborted(turn);
            compactedLater = turn.to() <= transcript.session().context().compaction();
            next = 0;
            done += length(transcript.session().entries(turn));
        }
        return next < steps.size();
    }

    private static long length(Step step) {
        Entry other = step instanceof Step.Call call
                ? call.output()
                : step instanceof Step.Prompt prompt ? prompt.sent() : null;
        long shown = step instanceof Step.Call call ? length(call.shown()) : 0;
        return step.entry().length() + shown + (other == null ? 0 : other.length());
    }

    private static long length(List<Entry> entries) {
        long bytes = 0;
        for (Entry entry : entries) {
            bytes += entry.length();
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        transcript.close();
    }
}
