package dev.rollcall.tui;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.Fault;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Measure;
import dev.rollcall.session.Session;
import dev.rollcall.session.SessionInfo;
import dev.rollcall.session.Summary;
import dev.rollcall.store.Cache;
import dev.rollcall.text.Units;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * What reading a whole session tells, as of the size and time that it then had.
 *
 * @param recorded whether {@code tokens} is Codex's own count
 * @param shares what the tokens are spent on, in words
 * @param afterClone the tokens that a smart trim would leave
 * @param damage a badge for what is wrong with it, or empty
 * @param diagnosis the first thing that is wrong, in a sentence
 */
record Figures(
        String id,
        long size,
        long updated,
        long tokens,
        boolean recorded,
        long window,
        String shares,
        int turns,
        int compactions,
        long afterClone,
        String damage,
        String diagnosis) {

    /** Never fails for one bad file: that becomes its badge. */
    static Figures measure(Catalog catalog, Summary summary, Job job) {
        long updated = summary.updatedAt().toEpochMilli();
        try (RolloutReader reader = new RolloutReader()) {
            Session session = catalog.open(summary, job);
            Measure measure = Measure.of(session, reader, job);
            int compactions = SessionInfo.of(session, measure).compactedRecords();
            List<Fault> faults = session.faults();
            return new Figures(
                    summary.threadId(),
                    summary.fileSizeBytes(),
                    updated,
                    measure.tokens(),
                    measure.recorded(),
                    measure.window(),
                    measure.estimate().describe(),
                    session.turns().size(),
                    compactions,
                    0,
                    faults.isEmpty() ? "" : Units.count(faults.size(), "bad line"),
                    faults.isEmpty() ? "" : faults.get(0).cause().description());
        } catch (IOException | RuntimeException failure) {
            job.checkCancelled();
            return new Figures(
                    summary.threadId(),
                    summary.fileSizeBytes(),
                    updated,
                    0,
                    false,
                    0,
                    "",
                    0,
                    0,
                    0,
                    "unreadable",
                    Problem.of(failure).what());
        }
    }

    boolean isReadable() {
        return window > 0;
    }

    boolean isCurrent(Summary summary) {
        return size == summary.fileSizeBytes() && updated == summary.updatedAt().toEpochMilli();
    }

    void write(DataOutputStream out) throws IOException {
        Cache.writeText(out, id);
        out.writeLong(size);
        out.writeLong(updated);
        out.writeLong(tokens);
        out.writeBoolean(recorded);
        out.writeLong(window);
        Cache.writeText(out, shares);
        out.writeInt(turns);
        out.writeInt(compactions);
        out.writeLong(afterClone);
        Cache.writeText(out, damage);
        Cache.writeText(out, diagnosis);
    }

    static Figures read(ByteBuffer in) {
        return new Figures(
                Cache.readText(in),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.get() != 0,
                in.getLong(),
                Cache.readText(in),
                in.getInt(),
                in.getInt(),
                in.getLong(),
                Cache.readText(in),
                Cache.readText(in));
    }
}
