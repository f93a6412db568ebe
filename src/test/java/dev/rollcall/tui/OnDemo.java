package dev.rollcall.tui;

import dev.rollcall.Rollcall;
import dev.rollcall.bus.Host;
import dev.rollcall.demo.Demo;
import dev.rollcall.session.ListSessions;
import dev.rollcall.session.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test on a demo home of its own, at a fixed time. */
abstract class OnDemo {
    static final Instant NOW = Instant.parse("2027-03-01T12:00:00Z");

    Host host;
    private final List<Screen> screens = new ArrayList<>();

    @BeforeEach
    final void writeDemo(@TempDir Path home) throws IOException {
        host = Demo.write(
                home.toRealPath(), Host.of(Map.of("LANG", "C.UTF-8"), home, Clock.fixed(NOW, ZoneOffset.UTC)));
    }

    @AfterEach
    final void closeScreens() {
        screens.forEach(Screen::close);
    }

    final Screen open(int columns, int rows) {
        screens.add(new Screen(host, columns, rows));
        return screens.getLast();
    }

    final Screen open() {
        return open(80, 24);
    }

    final List<Summary> sessions() {
        try (Rollcall rollcall = Rollcall.open(host)) {
            return rollcall.run(new ListSessions());
        }
    }

    final Summary session(String title) {
        return sessions().stream()
                .filter(session -> session.title().equals(title))
                .findFirst()
                .orElseThrow();
    }
}
