package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.schedule.Schedule;
import dev.rollcall.memory.schedule.ScheduledTrim;
import dev.rollcall.memory.schedule.SetSchedule;
import dev.rollcall.memory.schedule.ShowSchedule;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that run the safe trim of memory on a schedule. */
final class ScheduleVerbs {
    static final Flag RANDOM =
            Flag.valued("random", "SPAN", "delay a scheduled run at random by up to this, such as 2h");
    static final Flag SCHEDULED = Flag.toggle("scheduled", "run as a timer does: the safe trim alone, logged");

    private ScheduleVerbs() {}

    static List<Verb> all() {
        return List.of(
                new Verb(
                        "memory schedule",
                        "WHEN...",
                        "Trim on a schedule: daily 09:30, or weekly sat 10:00",
                        List.of(RANDOM, MemoryChange.DRY_RUN),
                        ScheduleVerbs::schedule),
                new Verb(
                        "memory schedule status",
                        "",
                        "Show the schedule and its last run",
                        List.of(),
                        ScheduleVerbs::status),
                new Verb(
                        "memory unschedule",
                        "",
                        "Stop trimming on a schedule",
                        List.of(MemoryChange.DRY_RUN),
                        call -> set(call, null)));
    }

    private static void schedule(Invocation call) throws IOException {
        Schedule when = Schedule.parse(String.join(" ", call.operands()));
        set(call, new Schedule(when.day(), when.time(), call.has(RANDOM) ? random(call) : when.random()));
    }

    private static Duration random(Invocation call) {
        return call.value(RANDOM).map(Schedule::span).orElse(Duration.ZERO);
    }

    private static void set(Invocation call, @Nullable Schedule schedule) throws IOException {
        SetSchedule.Result preview = call.run(new SetSchedule(schedule, true));
        boolean idle = schedule == null && preview.diff().isEmpty();
        if (call.has(MemoryChange.DRY_RUN)) {
            call.report(preview, () -> call.print((preview.diff() + "\n\nDry run. Nothing was changed.").strip()));
            return;
        }
        if (!idle && !call.has(Flag.YES)) {
            call.console().note(preview.diff());
            call.confirm(schedule == null ? "Stop trimming memory on a schedule?" : "Trim memory " + schedule + "?");
        }
        SetSchedule.Result result = call.run(new SetSchedule(schedule, false));
        call.report(
                result,
                () -> call.print(
                        schedule == null
                                ? "No trim is scheduled" + (idle ? "." : " any more.")
                                : "The safe trim runs " + schedule + ", by " + result.scheduler() + "."));
    }

    private static void status(Invocation call) throws IOException {
        ShowSchedule.Status status = call.run(new ShowSchedule());
        call.report(status, () -> {
            call.print(
                    status.scheduled()
                            ? "The safe trim runs " + status.schedule() + ", by " + status.scheduler() + "."
                            : "No trim is scheduled.");
            if (status.scheduled() && !status.active()) {
                call.print("It is installed but not active. Schedule it again to start it.");
            }
            if (status.lastRun() != null) {
                call.print("Last run: " + status.lastRun() + "\nLog: "
                        + call.host().abbreviate(status.log().toString()));
            }
        });
    }

    /** {@code memory trim --scheduled}. */
    static void run(Invocation call) throws IOException {
        if (!call.has(SCHEDULED) || !call.operands().isEmpty() || call.has(MemoryChange.DRY_RUN)) {
            throw Problem.usage(
                    "--scheduled does the safe trim alone, with no threads or --dry-run; --random needs it.");
        }
        call.confirm("Remove the threads that are safe to remove?");
        ScheduledTrim.Run run = call.run(new ScheduledTrim(random(call)));
        call.report(run, () -> call.print("Trimmed " + Units.count(run.deleted().size(), "thread") + "."));
    }
}
