package dev.rollcall.handoff.plugin;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import java.io.IOException;
import java.nio.file.Files;

/** Takes rollcall's plugin and marketplace out of Codex. The marketplace's files stay: another home may use them. */
public record UninstallPlugin() implements Command<Plugin> {
    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Plugin run(Job job) throws IOException {
        CodexPlugins codex = new CodexPlugins(job.host());
        if (Files.isDirectory(job.host().codexDir())) {
            codex.run("remove", Marketplace.PLUGIN);
            try {
                codex.run("marketplace", "remove", Marketplace.NAME);
            } catch (Problem failure) {
                if (!failure.what().contains("not configured")) {
                    throw failure;
                }
            }
        }
        return codex.status();
    }
}
