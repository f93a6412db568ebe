package dev.rollcall.memory.schedule;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.memory.MemoryThread;
import dev.rollcall.memory.PlanTrim;
import dev.rollcall.memory.change.ApplyPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * What a timer runs: the safe trim, which needs no model and no key, with its outcome logged.
 *
 * @param random the longest to wait first, for a scheduler that cannot delay a run itself
 */
public record ScheduledTrim(Duration random) implements Command<ScheduledTrim.Run> {
    public record Run(List<String> deleted, @Nullable Path backup) {}

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Run run(Job job) throws IOException {
        long start = System.nanoTime() + ThreadLocalRandom.current().nextLong(random.toNanos() + 1);
        while (System.nanoTime() - start < 0) {
            job.checkCancelled();
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        }
        RunLog log = new RunLog(job.host());
        try {
            ApplyPlan.FINISH.run(job);
            PlanTrim.Trim trim = PlanTrim.SAFE.run(job);
            Run run = new Run(
                    MemoryThread.ids(trim.deleted()),
                    new ApplyPlan(trim.plan()).run(job).backup());
            log.add(
                    run.backup() == null
                            ? "nothing to trim"
                            : "trimmed " + String.join(" ", run.deleted()) + "; backup " + run.backup());
            return run;
        } catch (IOException | RuntimeException failure) {
            Problem problem = Problem.of(failure);
            log.add((problem.kind() == Problem.Kind.REFUSED ? "skipped: " : "failed: ") + problem.getMessage());
            throw problem;
        }
    }
}
