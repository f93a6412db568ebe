package dev.rollcall.memory.layers;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/**
 * Both stores' files, and the settings that say which of them Codex reads. It takes no database to read them.
 *
 * @param all the {@link #main} one first
 */
public record Folders(CodexConfig config, List<Folder> all) {
    public static Folders read(Host host) throws IOException {
        if (!Files.isDirectory(host.codexDir())) {
            throw Problem.failed("There is no Codex home here.")
                    .at(host.codexDir())
                    .next("Name one with --codex-dir.");
        }
        CodexConfig config = CodexConfig.read(host.codexDir(), host.variables());
        List<Folder> all = Folder.readAll(host.codexDir(), Layout.active(config));
        boolean inOther = !config.memories().enabled()
                && all.get(0).isEmpty()
                && !all.get(1).isEmpty();
        return new Folders(config, inOther ? List.of(all.get(1), all.get(0)) : all);
    }

    /** Reads them for a job, and warns it of the notices. */
    public static Folders read(Job job) throws IOException {
        Folders folders = read(job.host());
        folders.notices(false).forEach(job::warn);
        return folders;
    }

    /** The one that Codex reads. With memory off, as in a synced folder without a config, the one that has files. */
    public Folder main() {
        return all.getFirst();
    }

    List<String> notices(boolean hasRows) {
        List<String> notices = new ArrayList<>();
        if (config.fault() != null) {
            notices.add(config.fault());
        }
        if (!config.memories().enabled()) {
            notices.add("Memory is off: Codex neither writes nor reads it until config.toml sets features.memories.");
        } else if (!config.memories().injected()) {
            notices.add("Memory is not injected: config.toml sets memories.use_memories to false.");
        }
        if (!hasRows && all.get(0).isEmpty() && all.get(1).isEmpty()) {
            notices.add("Memory is empty.");
        }
        for (Folder folder : all) {
            for (String name : folder.unreadable()) {
                notices.add(folder.qualified(name) + " is UTF-16, so it cannot be read. Save it as UTF-8.");
            }
        }
        return notices;
    }
}
