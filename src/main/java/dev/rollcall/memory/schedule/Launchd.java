package dev.rollcall.memory.schedule;

import dev.rollcall.bus.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A launchd agent, on macOS. A run that falls into sleep is made on waking. */
final class Launchd extends Scheduler {
    Launchd(Host host) {
        super(host);
    }

    @Override
    String name() {
        return "launchd";
    }

    @Override
    boolean isAvailable() {
        return host.program("launchctl").isPresent();
    }

    private String label() {
        return "dev." + jobName();
    }

    private Path plist() {
        return host.resolve("~/Library/LaunchAgents/" + label() + ".plist");
    }

    @Override
    List<Definition> present() throws IOException {
        return List.of(read(plist()));
    }

    @Override
    List<Definition> wanted(@Nullable Schedule schedule) {
        return List.of(new Definition(plist().toString(), schedule == null ? "" : agent(schedule)));
    }

    private String agent(Schedule schedule) {
        StringBuilder arguments = new StringBuilder();
        command(schedule, false)
                .forEach(word -> arguments.append("    ").append(string(word)).append('\n'));
        StringBuilder variables = new StringBuilder();
        environment().forEach((name, value) -> variables.append("    <key>" + name + "</key>" + string(value) + "\n"));
        StringBuilder day = new StringBuilder();
        schedule.dayNumber()
                .ifPresent(number -> day.append("    <key>Weekday</key><integer>" + number + "</integer>\n"));
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <!-- %s%s; -->
                <plist version="1.0">
                <dict>
                  <key>Label</key>%s
                  <key>ProgramArguments</key>
                  <array>
                %s  </array>
                  <key>EnvironmentVariables</key>
                  <dict>
                %s  </dict>
                  <key>StartCalendarInterval</key>
                  <dict>
                %s    <key>Hour</key><integer>%s</integer>
                    <key>Minute</key><integer>%s</integer>
                  </dict>
                  <key>ProcessType</key><string>Background</string>
                </dict>
                </plist>
                """.formatted(
                        LABEL,
                        schedule,
                        string(label()),
                        arguments,
                        variables,
                        day,
                        schedule.time().getHour(),
                        schedule.time().getMinute());
    }

    private static String string(String text) {
        return "<string>" + text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;") + "</string>";
    }

    @Override
    void install(Schedule schedule) throws IOException {
        if (Files.exists(plist())) {
            call("", "launchctl", "unload", plist().toString());
        }
        writeFiles(
                wanted(schedule),
                () -> call("", "launchctl", "load", "-w", plist().toString()).requireSuccess());
    }

    @Override
    void remove() throws IOException {
        call("", "launchctl", "unload", plist().toString());
        store(wanted(null));
    }

    @Override
    boolean isActive() throws IOException {
        return call("", "launchctl", "list", label()).succeeded();
    }
}
