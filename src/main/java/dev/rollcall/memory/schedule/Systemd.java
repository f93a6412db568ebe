package dev.rollcall.memory.schedule;

import dev.rollcall.bus.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A systemd user timer. It is persistent: a run that was missed while the machine was off is made up for. */
final class Systemd extends Scheduler {
    Systemd(Host host) {
        super(host);
    }

    @Override
    String name() {
        return "systemd";
    }

    /** A container or WSL may have the program and no manager for it to talk to. */
    @Override
    boolean isAvailable() throws IOException {
        return call("", "systemctl", "--user", "show-environment").succeeded();
    }

    @Override
    List<Definition> present() throws IOException {
        return List.of(read(unit(".service")), read(unit(".timer")));
    }

    @Override
    List<Definition> wanted(@Nullable Schedule schedule) {
        return List.of(
                new Definition(unit(".service").toString(), schedule == null ? "" : service(schedule)),
                new Definition(unit(".timer").toString(), schedule == null ? "" : timer(schedule)));
    }

    private Path unit(String suffix) {
        return host.configDir().resolveSibling("systemd/user/" + jobName() + suffix);
    }

    private String service(Schedule schedule) {
        List<String> words = command(schedule, true);
        // systemd refuses some characters in a program's name that it accepts in an argument.
        if (words.getFirst().matches(".*[\"'\\\\$*?\\[].*")) {
            words.addAll(0, List.of("/bin/sh", "-c", "exec \"$0\" \"$@\""));
        }
        StringBuilder variables = new StringBuilder();
        environment()
                .forEach((name, value) -> variables
                        .append("Environment=")
                        .append(quote(name + "=" + value))
                        .append('\n'));
        return """
                [Unit]
                Description=Trim Codex's memory

                [Service]
                Type=oneshot
                %sExecStart=%s
                # 3: Codex was consolidating, and the next run will do.
                SuccessExitStatus=3
                Nice=10
                """.formatted(
                variables,
                words.stream().map(word -> quote(word).replace("$", "$$")).collect(Collectors.joining(" ")));
    }

    private static String timer(Schedule schedule) {
        return """
                # %s%s;
                [Unit]
                Description=Trim Codex's memory on a schedule

                [Timer]
                OnCalendar=%s
                %sPersistent=true

                [Install]
                WantedBy=timers.target
                """.formatted(
                        LABEL,
                        schedule,
                        (schedule.dayName() + " *-*-* " + schedule.time() + ":00").strip(),
                        schedule.random().isZero() ? "" : "RandomizedDelaySec=" + schedule.randomText() + "\n");
    }

    private static String quote(String word) {
        return word.matches("[\\w./=:-]+")
                ? word
                : "\"" + word.replace("\\", "\\\\").replace("\"", "\\\"").replace("%", "%%") + "\"";
    }

    @Override
    void install(Schedule schedule) throws IOException {
        writeFiles(wanted(schedule), () -> {
            call("", "systemctl", "--user", "daemon-reload").requireSuccess();
            call("", "systemctl", "--user", "enable", "--now", jobName() + ".timer")
                    .requireSuccess();
        });
    }

    @Override
    void remove() throws IOException {
        // The files go even if no manager is running now.
        call("", "systemctl", "--user", "disable", "--now", jobName() + ".timer");
        store(wanted(null));
        call("", "systemctl", "--user", "daemon-reload");
    }

    @Override
    boolean isActive() throws IOException {
        return call("", "systemctl", "--user", "is-active", jobName() + ".timer")
                .succeeded();
    }
}
