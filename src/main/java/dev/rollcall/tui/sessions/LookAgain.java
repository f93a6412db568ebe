package dev.rollcall.tui.sessions;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.session.ListSessions;
import dev.rollcall.session.Summary;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists the sessions if any has come, gone, grown, been named or been opened. It goes by sizes and times, which
 * unlike a file watcher works on network drives and needs no watch for each day's folder.
 *
 * @param stamp from the last result, or 0 to list them in any case
 */
record LookAgain(long stamp) implements Command<LookAgain.Result> {
    /** The sessions are null if nothing has changed. */
    record Result(long stamp, @Nullable List<Summary> sessions, Duration took) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) {
        long started = System.nanoTime();
        CodexHome home = CodexHome.of(job.host());
        long now = home.locks().liveThreads().hashCode() + stampOf(home.nameLog());
        for (RolloutFile file : home.rollouts()) {
            job.checkCancelled();
            now += stampOf(file.path());
        }
        List<Summary> sessions = now == stamp
                ? null
                : new ListSessions(ListSessions.Scope.EXPLAINED, Integer.MAX_VALUE).run(job.quiet());
        return new Result(now, sessions, Duration.ofNanos(System.nanoTime() - started));
    }

    private static long stampOf(Path file) {
        return file.hashCode() * (2 * file.toFile().length() + 1);
    }
}
