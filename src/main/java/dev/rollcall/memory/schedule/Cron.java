package dev.rollcall.memory.schedule;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.program.Child;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One line in the user's crontab, whose other lines are kept. cron does not make up for a run that it missed. */
final class Cron extends Scheduler {
    private static final String PLACE = "crontab";

    Cron(Host host) {
        super(host);
    }

    @Override
    String name() {
        return "cron";
    }

    @Override
    boolean isAvailable() {
        return host.program("crontab").isPresent();
    }

    /** Any failure but "no crontab" stops us: taking it for an empty table would erase the user's jobs. */
    private String table() throws IOException {
        if (!isAvailable()) {
            return "";
        }
        Child listed = call("", "crontab", "-l");
        boolean none = listed.output().isBlank()
                || listed.output().contains("no crontab")
                || listed.output().contains("No such file");
        return !listed.succeeded() && none ? "" : listed.requireSuccess();
    }

    private boolean isOurs(String line) {
        return line.stripTrailing().endsWith("; " + jobName()) && line.contains(LABEL);
    }

    @Override
    Optional<Schedule> installed() throws IOException {
        return table().lines().filter(this::isOurs).findFirst().flatMap(Scheduler::scheduleIn);
    }

    @Override
    List<Definition> present() throws IOException {
        return List.of(new Definition(PLACE, table()));
    }

    @Override
    List<Definition> wanted(@Nullable Schedule schedule) throws IOException {
        String present = table();
        if (present.indexOf(0xFFFD) >= 0) {
            throw Problem.refused("The crontab is not valid UTF-8, and rewriting it would damage it.");
        }
        StringBuilder table = new StringBuilder();
        for (String line : present.isEmpty() ? new String[0] : present.split("(?<=\n)")) {
            table.append(isOurs(line) ? "" : line.endsWith("\n") ? line : line + "\n");
        }
        return List.of(new Definition(PLACE, table + (schedule == null ? "" : entry(schedule))));
    }

    private String entry(Schedule schedule) {
        StringJoiner line = new StringJoiner(" ");
        line.add(schedule.time().getMinute() + " " + schedule.time().getHour() + " * *");
        line.add(
                schedule.dayNumber().isPresent()
                        ? Integer.toString(schedule.dayNumber().getAsInt())
                        : "*");
        environment().forEach((name, value) -> line.add(name + "=" + quote(value)));
        command(schedule, false).forEach(word -> line.add(quote(word)));
        return line + " >/dev/null 2>&1 # " + LABEL + schedule + "; " + jobName() + "\n";
    }

    /** cron reads % as a line break unless a backslash precedes it, and some versions fold two backslashes into one. */
    private static String quote(String word) {
        return word.contains("%") || word.contains("\\")
                ? "'"
                        + word.replace("\\", "\0")
                                .replace("'", "'\\''")
                                .replace("\0", "\\''")
                                .replace("%", "'\\%'") + "'"
                : Shell.quote(word);
    }

    @Override
    void install(Schedule schedule) throws IOException {
        call(wanted(schedule).getFirst().text(), "crontab", "-").requireSuccess();
    }

    @Override
    void remove() throws IOException {
        call(wanted(null).getFirst().text(), "crontab", "-").requireSuccess();
    }

    @Override
    boolean isActive() {
        return true;
    }
}
