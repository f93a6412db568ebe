package dev.rollcall.handoff.plugin;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.store.PrivateFiles;
import java.io.IOException;

/** Installs or updates the plugin whose skills call rollcall, through Codex's own commands. */
public record InstallPlugin() implements Command<Plugin> {
    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Plugin run(Job job) throws IOException {
        CodexPlugins codex = new CodexPlugins(job.host());
        PrivateFiles.createFolders(job.host().codexDir());
        codex.run("marketplace", "add", Marketplace.write(job.host()).toString());
        codex.run("add", Marketplace.PLUGIN);
        return codex.status();
    }
}
