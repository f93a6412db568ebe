package dev.rollcall.clone;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.session.Catalog;
import java.io.IOException;

/**
 * Writes a trimmed and mended copy of a session as a new thread, and registers it with Codex. The source is only read.
 *
 * @param session an id, a prefix, a name, a path or {@code last}
 * @param force whether to skip lines that cannot be read, which otherwise stop the clone
 * @param dryRun whether to work everything out and write nothing
 */
public record CloneSession(String session, Trim trim, Destination destination, boolean force, boolean dryRun)
        implements Command<CloneResult> {
    public CloneSession(String session, Trim trim) {
        this(session, trim, Destination.HOME, false, false);
    }

    @Override
    public Lane lane() {
        return dryRun ? Lane.SCAN : Lane.WRITE;
    }

    @Override
    public CloneResult run(Job job) throws IOException {
        if (destination.output() == null && !dryRun) {
            StateDatabase.preload(job.host().codexDir());
        }
        Catalog catalog = Catalog.around(job, session);
        return new Cloner(this, catalog, job).clone(catalog.find(session));
    }
}
