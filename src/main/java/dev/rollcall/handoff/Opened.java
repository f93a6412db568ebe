package dev.rollcall.handoff;

import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.bundle.Archive;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Finding;
import dev.rollcall.handoff.bundle.Folder;
import dev.rollcall.handoff.bundle.Verification;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.handoff.project.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A bundle that was read from a project, a folder or a ZIP file, with the verdict on it. */
record Opened(Path path, Bundle bundle, Verification verification) {
    static Opened of(Path path, Bundle bundle) {
        return new Opened(path, bundle, Verification.of(bundle));
    }

    static Opened active(Project project) throws IOException {
        Storage storage = project.storage();
        return of(
                storage.current(),
                storage.active()
                        .orElseThrow(
                                () -> Problem.failed("There is no handoff.")
                                        .at(project.root())
                                        .next(
                                                "Save one with rollcall handoff save --from last, or import one with --activate.")));
    }

    /** Reads a ZIP file, a bundle's folder, or the active handoff of a project or its storage. */
    static Opened at(Path path) throws IOException {
        if (Files.isDirectory(path.resolve(Storage.NAME))) {
            return active(new Project(path));
        }
        if (Files.isDirectory(path)) {
            Path folder = path.endsWith(Storage.NAME) ? path.resolve("current") : path;
            Bundle bundle = Folder.read(folder);
            if (bundle.names().isEmpty()) {
                throw Problem.failed("The folder holds no handoff.").at(folder);
            }
            return of(folder, bundle);
        }
        try (InputStream in = Files.newInputStream(path)) {
            return of(path, Archive.unpack(in));
        } catch (Problem refusal) {
            throw refusal.at(path);
        }
    }

    /** The bundle without any possible secret; throws if anything else is wrong with it. */
    Bundle sound() {
        if (!verification.intact()) {
            throw Problem.refused("The handoff is not valid.\n" + Finding.list(verification.findings()))
                    .at(path)
                    .next("Its files cannot be edited in place. Save it again, or get an unchanged copy.");
        }
        return verification.valid() ? bundle : bundle.redacted();
    }
}
