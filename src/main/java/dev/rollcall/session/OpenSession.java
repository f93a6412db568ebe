package dev.rollcall.session;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.io.IOException;

/** Indexes the thread that an id, prefix, name, path or {@code last} names, for commands that take a {@link Session}. */
public record OpenSession(String session) implements Command<Session> {
    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Session run(Job job) throws IOException {
        return Session.open(job, session);
    }
}
