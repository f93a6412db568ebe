package dev.rollcall.clone;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.LineBlocks;
import dev.rollcall.session.Session;
import dev.rollcall.text.Units;
import java.io.IOException;

/** What a clone left out, under the names that cxs-cloner uses. Every kind of call counts as a function call. */
public record Statistics(
        int turnCountOriginal,
        int turnCountOutput,
        int functionCallsRemoved,
        int functionCallsTruncated,
        int reasoningBlocksRemoved,
        int eventMessagesRemoved,
        int turnContextRecordsRemoved,
        int ghostSnapshotsRemoved,
        boolean compactionDetected,
        int compactedRecordCount,
        long originalSizeBytes,
        long outputSizeBytes,
        int fileSizeReductionPercent) {

    /** Counts records as they are left out. */
    static final class Counter {
        private int calls;
        private int reasoning;
        private int events;
        private int contexts;
        private int ghosts;

        void removed(Kind kind) {
            calls += kind.isCall() ? 1 : 0;
            reasoning += kind == Kind.REASONING ? 1 : 0;
            events += kind.isEvent() ? 1 : 0;
            contexts += kind == Kind.TURN_CONTEXT ? 1 : 0;
            ghosts += kind == Kind.GHOST_SNAPSHOT ? 1 : 0;
        }

        Statistics finish(Plan plan, long written) throws IOException {
            Session session = plan.editor.history.session;
            int truncated = 0;
            for (Item call : plan.calls()) {
                truncated += plan.form(call) == Form.SHORT || plan.isCut(call) ? 1 : 0;
            }
            int compactions = 0;
            long records = 0;
            for (Entry entry : session.entries()) {
                compactions += entry.kind() == Kind.COMPACTED ? 1 : 0;
                records += entry.length() + 1L;
            }
            // A compressed file or a fork is smaller than the history that it stands for.
            boolean plain = session.files().size() == 1
                    && !LineBlocks.isCompressed(session.summary().path());
            long original = plain ? session.summary().fileSizeBytes() : records;
            int turns = session.turns().size();
            return new Statistics(
                    turns,
                    turns - plan.trim.dropped().size(),
                    calls,
                    truncated,
                    reasoning,
                    events,
                    contexts,
                    ghosts,
                    compactions > 0,
                    compactions,
                    original,
                    written,
                    Units.percent(original - written, original));
        }
    }
}
