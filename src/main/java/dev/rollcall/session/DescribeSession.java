package dev.rollcall.session;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.RolloutReader;
import java.io.IOException;

/** Measures the thread that an id, prefix, name, path or {@code last} names. */
public record DescribeSession(String session) implements Command<SessionInfo> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public SessionInfo run(Job job) throws IOException {
        Session opened = Session.open(job, session);
        opened.warnOfFaults(job);
        try (RolloutReader reader = new RolloutReader()) {
            return SessionInfo.of(opened, Measure.of(opened, reader, job));
        }
    }
}
