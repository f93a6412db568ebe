package dev.rollcall.handoff.plugin;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import java.io.IOException;

/** Asks Codex whether rollcall's plugin is installed. */
public record PluginStatus() implements Command<Plugin> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Plugin run(Job job) throws IOException {
        if (job.host().readOnly()) {
            throw Problem.refused("Only Codex can tell, and starting it writes to its home.")
                    .next("Leave out --read-only.");
        }
        return new CodexPlugins(job.host()).status();
    }
}
