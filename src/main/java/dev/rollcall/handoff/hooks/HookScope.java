package dev.rollcall.handoff.hooks;

import dev.rollcall.bus.Host;
import dev.rollcall.handoff.project.Project;
import java.nio.file.Path;

/** Where hooks are defined. */
public enum HookScope {
    /** The Codex home: they run in every project that has handoffs set up. */
    USER,
    /** The project's {@code .codex} folder, which Codex reads once the project is trusted. */
    REPO;

    Path file(Host host, Path folder) {
        Path home =
                this == USER ? host.codexDir() : Project.around(folder).root().resolve(".codex");
        return home.resolve("hooks.json");
    }
}
