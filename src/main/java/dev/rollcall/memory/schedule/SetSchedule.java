package dev.rollcall.memory.schedule;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.memory.prose.Diffs;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.schedule.Scheduler.Definition;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Has the system run the safe trim on a schedule: by systemd, else launchd, else cron. It replaces an earlier schedule.
 *
 * @param schedule null to stop running it
 */
public record SetSchedule(@Nullable Schedule schedule, boolean dryRun) implements Command<SetSchedule.Result> {
    /** The scheduler is null if there is no schedule afterwards, and the diff is empty if nothing differs. */
    public record Result(
            boolean dryRun,
            @Nullable String scheduler,
            @Nullable String schedule,
            String diff) {}

    @Override
    public Lane lane() {
        return dryRun ? Lane.SCAN : Lane.WRITE;
    }

    @Override
    public Result run(Job job) throws IOException {
        List<Scheduler> all = Scheduler.all(job.host());
        Scheduler chosen = schedule == null ? null : best(all);
        StringJoiner diff = new StringJoiner("\n");
        if (chosen != null && schedule != null) {
            addDiff(chosen.present(), chosen.wanted(schedule), diff);
            if (!dryRun) {
                chosen.install(schedule);
            }
        }
        for (Scheduler other : all) {
            if (!other.equals(chosen) && ShowSchedule.installedBy(other).isPresent()) {
                addDiff(other.present(), other.wanted(null), diff);
                if (!dryRun) {
                    other.remove();
                }
            }
        }
        return new Result(
                dryRun,
                chosen == null ? null : chosen.name(),
                schedule == null ? null : schedule.toString(),
                diff.toString());
    }

    private static Scheduler best(List<Scheduler> all) throws IOException {
        for (Scheduler scheduler : all) {
            if (scheduler.isAvailable()) {
                return scheduler;
            }
        }
        throw Problem.failed("There is no systemd user session, launchd or crontab to run it.");
    }

    private static void addDiff(List<Definition> present, List<Definition> wanted, StringJoiner diff) {
        for (int i = 0; i < present.size(); i++) {
            String place = present.get(i).place();
            Diffs.unified(
                            place,
                            Document.of(present.get(i).text()),
                            place,
                            Document.of(wanted.get(i).text()))
                    .forEach(diff::add);
        }
    }
}
