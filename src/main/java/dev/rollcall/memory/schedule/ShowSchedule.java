package dev.rollcall.memory.schedule;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says whether and when the safe trim runs, and how its last run went. */
public record ShowSchedule() implements Command<ShowSchedule.Status> {
    /** Active means that the system will really start it. The last run is its line in the log. */
    public record Status(
            boolean scheduled,
            @Nullable String scheduler,
            @Nullable String schedule,
            boolean active,
            Path log,
            @Nullable String lastRun) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Status run(Job job) throws IOException {
        RunLog log = new RunLog(job.host());
        for (Scheduler scheduler : Scheduler.all(job.host())) {
            Optional<Schedule> schedule = installedBy(scheduler);
            if (schedule.isPresent()) {
                return new Status(
                        true,
                        scheduler.name(),
                        schedule.get().toString(),
                        scheduler.isActive(),
                        log.file(),
                        log.last());
            }
        }
        return new Status(false, null, null, false, log.file(), log.last());
    }

    /** A user who may not use cron has no job there. */
    static Optional<Schedule> installedBy(Scheduler scheduler) {
        try {
            return scheduler.installed();
        } catch (IOException unusable) {
            return Optional.empty();
        }
    }
}
