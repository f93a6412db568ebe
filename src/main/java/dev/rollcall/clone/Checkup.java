package dev.rollcall.clone;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.config.Settings;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Measure;
import dev.rollcall.session.Session;
import dev.rollcall.session.Shares;
import dev.rollcall.session.Summary;
import dev.rollcall.session.Transcript;
import java.io.IOException;
import java.util.List;

/**
 * One session's size and health.
 *
 * @param fileSizeBytes of the file that was read; the checkup holds until that changes
 * @param tokens on resume
 * @param recorded whether that is exactly Codex's count
 * @param shares our estimate of the tokens, by category
 * @param repeatedBytes in snapshots that a later compaction has replaced
 * @param encrypted whether the model receives anything encrypted
 * @param damage none for a healthy session
 */
public record Checkup(
        String threadId,
        long fileSizeBytes,
        long tokens,
        boolean recorded,
        long window,
        int turns,
        int compactions,
        Shares shares,
        long repeatedBytes,
        boolean encrypted,
        List<Finding> damage) {

    /** Never fails for a fault in the file: that is damage. */
    static Checkup of(Summary summary, Catalog catalog, Job job) {
        try {
            Session session = catalog.open(summary, job);
            try (Transcript transcript = new Transcript(session)) {
                return of(
                        new CloneSource(session, Settings.DEFAULTS, transcript.reader(), job), transcript, job.host());
            }
        } catch (IOException | Problem failure) {
            job.checkCancelled();
            Problem problem = Problem.of(failure);
            String place = summary.path() + ":";
            int line = problem.where().startsWith(place)
                    ? Integer.parseInt(problem.where().substring(place.length()))
                    : 1;
            Finding finding = Finding.of(summary, Flaw.UNREADABLE, summary.path(), line, problem.what(), "");
            return new Checkup(
                    summary.threadId(),
                    summary.fileSizeBytes(),
                    0,
                    false,
                    0,
                    0,
                    0,
                    new Shares.Sum().shares(),
                    0,
                    false,
                    List.of(finding));
        }
    }

    private static Checkup of(CloneSource source, Transcript transcript, Host host) throws IOException {
        Session session = source.session();
        int compactions = 0;
        long repeated = 0;
        for (int i = 0; i < session.entries().size(); i++) {
            Entry entry = session.entries().get(i);
            compactions += entry.kind() == Kind.COMPACTED ? 1 : 0;
            repeated += entry.kind() == Kind.COMPACTED && i != session.context().compaction() ? entry.length() : 0;
        }
        Measure measure = source.measure();
        return new Checkup(
                session.id(),
                session.summary().fileSizeBytes(),
                measure.tokens(),
                measure.recorded(),
                measure.window(),
                session.turns().size(),
                compactions,
                measure.estimate(),
                repeated,
                source.hasEncrypted(),
                Examiner.damage(source, transcript, host));
    }
}
