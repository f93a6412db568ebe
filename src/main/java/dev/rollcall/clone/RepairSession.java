package dev.rollcall.clone;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.CodexConfig;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Summary;
import java.io.IOException;

/**
 * Writes a mended copy of a session, trimming only what it must. A session whose provider is not configured at all,
 * which Codex refuses to resume, moves to the configured one.
 */
public record RepairSession(String session, boolean portable, Destination destination, boolean dryRun)
        implements Command<CloneResult> {
    public RepairSession(String session) {
        this(session, false, Destination.HOME, false);
    }

    @Override
    public Lane lane() {
        return dryRun ? Lane.SCAN : Lane.WRITE;
    }

    @Override
    public CloneResult run(Job job) throws IOException {
        Catalog catalog = Catalog.around(job, session);
        Summary source = catalog.find(session);
        Destination to = destination;
        if (to.provider() == null
                && to.output() == null
                && source.modelProvider() != null
                && !source.modelProvider().equals("openai")) {
            CodexConfig config =
                    CodexConfig.read(job.host().codexDir(), job.host().variables());
            if (config.fault() == null && !config.providers().contains(source.modelProvider())) {
                job.warn("The provider " + source.modelProvider() + " is not configured, so the copy is for "
                        + config.modelProvider() + ".");
                to = to.withProvider(config.modelProvider());
            }
        }
        return new Cloner(
                        new CloneSession(session, Trim.NOTHING.withPortable(portable), to, true, dryRun), catalog, job)
                .clone(source);
    }
}
