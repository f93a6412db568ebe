package dev.rollcall.handoff.hooks;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.store.PrivateFiles;
import java.nio.file.Path;
import java.util.List;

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

    /** A cloned repository can bring a link that would send a change to any JSON file of the user's. */
    void refuseLinkOut(Host host, Path folder) {
        Path file = file(host, folder);
        for (Path path : this == REPO ? List.of(requireNonNull(file.getParent()), file) : List.<Path>of()) {
            Path real = PrivateFiles.real(path);
            if (!real.startsWith(Project.around(folder).root())) {
                throw Problem.refused("It is a link that leads out of the project, to " + real + ".")
                        .at(path)
                        .next("Install the hooks for the user instead.");
            }
        }
    }
}
