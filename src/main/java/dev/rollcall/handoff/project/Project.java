package dev.rollcall.handoff.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.bundle.Environment.FileHash;
import dev.rollcall.handoff.bundle.Sha256;
import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The folder that a handoff is about, with links resolved. */
public record Project(Path root) {
    private static final long LARGEST_HASHED = 256L << 20;

    /** The nearest of this folder and its parents that is a Git checkout or has handoffs; else the folder itself. */
    public static Project around(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw Problem.failed("The project folder does not exist.").at(folder);
        }
        Path start = PrivateFiles.real(folder);
        for (Path at = start; at != null; at = at.getParent()) {
            Project project = new Project(at);
            if (project.isGit() || project.storage().exists()) {
                return project;
            }
        }
        return new Project(start);
    }

    public boolean isGit() {
        return Files.exists(root.resolve(".git"));
    }

    /** Whether a folder that a session recorded, perhaps on another machine, is in this project. */
    public boolean holds(String folder) {
        return folder.startsWith("/")
                && folder.indexOf(0) < 0
                && PrivateFiles.real(Path.of(folder)).startsWith(root);
    }

    public Storage storage() {
        return new Storage(root);
    }

    /** A file's present hash. The path may come from another's handoff, so nothing outside the project is read. */
    FileHash hash(String path) {
        try {
            Path file = root.resolve(path).normalize();
            if (!PrivateFiles.real(requireNonNullElse(file.getParent(), file)).startsWith(root)) {
                return new FileHash(path, FileHash.UNREAD);
            }
            if (Files.isSymbolicLink(file)) {
                return new FileHash(
                        path, Sha256.of(Files.readSymbolicLink(file).toString().getBytes(UTF_8)));
            }
            if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_HASHED) {
                return new FileHash(path, Files.exists(file) ? FileHash.UNREAD : FileHash.ABSENT);
            }
            try (InputStream in = Files.newInputStream(file)) {
                return new FileHash(path, Sha256.of(in));
            }
        } catch (IOException | InvalidPathException unreadable) {
            return new FileHash(path, FileHash.UNREAD);
        }
    }
}
