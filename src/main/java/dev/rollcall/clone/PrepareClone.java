package dev.rollcall.clone;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.config.Settings;
import dev.rollcall.session.Session;
import java.io.IOException;

/** Reads what {@link PreviewClone} needs of a session. */
public record PrepareClone(Session session) implements Command<CloneSource> {
    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public CloneSource run(Job job) throws IOException {
        try (RolloutReader reader = new RolloutReader()) {
            return new CloneSource(session, Settings.load(job.host()), reader, job);
        }
    }
}
