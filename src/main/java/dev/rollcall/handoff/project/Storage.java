package dev.rollcall.handoff.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Folder;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A project's {@code .codex-handoff} folder: the active handoff in {@code current}, and all others in
 * {@code snapshots}. Other tools use the same folder, so nothing in it is ever overwritten or deleted.
 */
public final class Storage {
    public static final String NAME = ".codex-handoff";
    private static final String LOCK = "rollcall.lock";

    private final Path project;
    private final Path folder;

    Storage(Path project) {
        this.project = project;
        this.folder = project.resolve(NAME);
    }

    public Path folder() {
        return folder;
    }

    public Path current() {
        return folder.resolve("current");
    }

    private Path snapshotFolder() {
        return folder.resolve("snapshots");
    }

    /** Whether rollcall has set it up. */
    public boolean exists() {
        return Files.isRegularFile(folder.resolve(LOCK), LinkOption.NOFOLLOW_LINKS) && !Files.isSymbolicLink(folder);
    }

    /** Creates the folder, which hides itself from Git without a change to any tracked file. */
    public void create() throws IOException {
        refuseLinks();
        PrivateFiles.createFolders(folder);
        if (!Files.exists(folder.resolve(".gitignore"), LinkOption.NOFOLLOW_LINKS)) {
            AtomicFile.write(folder.resolve(".gitignore"), "*\n".getBytes(UTF_8));
        }
        openLock().close();
    }

    /** Names the folder in the project's {@code .gitignore}, and returns whether that took a change. */
    public boolean ignore() throws IOException {
        Path file = project.resolve(".gitignore");
        if (Files.isSymbolicLink(file)) {
            return false; // Git does not follow it, and it could point anywhere.
        }
        String rules = Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
        if (rules.lines().anyMatch(rule -> rule.matches("(ï»¿)?/?\\.codex-handoff/? *"))) {
            return false;
        }
        String newline = rules.contains("\r\n") ? "\r\n" : "\n";
        String addition = (rules.isEmpty() || rules.endsWith("\n") ? "" : newline) + NAME + "/" + newline;
        Files.writeString(file, addition, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        return true;
    }

    /** What {@code current} holds, whoever wrote it. */
    public Optional<Bundle> active() throws IOException {
        return isOccupied() ? Optional.of(Folder.read(current())) : Optional.empty();
    }

    /** The names of the handoffs that are kept but not active, oldest first. */
    public List<String> snapshots() {
        List<String> names = new ArrayList<>(
                List.of(requireNonNullElse(snapshotFolder().toFile().list(), new String[0])));
        names.removeIf(Folder::isLitter);
        Collections.sort(names);
        return names;
    }

    /** Throws unless a new handoff may take the place of the active one. */
    public void checkReplaceable() throws IOException {
        refuseLinks();
        if (Files.isRegularFile(current())
                || (isOccupied() && !Folder.read(current()).isOurs())) {
            throw Problem.refused("Another tool wrote this, and rollcall does not replace it.")
                    .at(current())
                    .next("Move it elsewhere, then try again.");
        }
    }

    /** Makes a bundle the active handoff, and keeps the one before it as a snapshot. */
    public Path activate(Bundle bundle) throws IOException {
        checkReplaceable();
        return store(bundle, true);
    }

    /** Keeps a bundle as a snapshot. */
    public Path keep(Bundle bundle) throws IOException {
        return store(bundle, false);
    }

    private Path store(Bundle bundle, boolean active) throws IOException {
        create();
        try (FileChannel lock = openLock()) {
            lock.lock();
            Path staging = folder.resolve("rollcall.staging");
            try {
                PrivateFiles.deleteTree(staging);
                Folder.write(bundle, PrivateFiles.createFolders(staging));
                if (active && isOccupied()) {
                    Files.move(current(), freeSnapshot(Folder.read(current())), StandardCopyOption.ATOMIC_MOVE);
                }
                return Files.move(staging, active ? current() : freeSnapshot(bundle), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                PrivateFiles.deleteTree(staging);
            }
        }
    }

    private Path freeSnapshot(Bundle bundle) throws IOException {
        String id = bundle.state().id().matches("[\\w-]{1,64}") ? bundle.state().id() : "damaged";
        Path place = PrivateFiles.createFolders(snapshotFolder()).resolve(id);
        for (int copy = 2; Files.exists(place, LinkOption.NOFOLLOW_LINKS); copy++) {
            place = place.resolveSibling(id + "." + copy);
        }
        return place;
    }

    private FileChannel openLock() throws IOException {
        return PrivateFiles.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private boolean isOccupied() {
        return requireNonNullElse(current().toFile().list(), new String[0]).length > 0;
    }

    /** A cloned repository can bring links that would send our writes elsewhere. */
    private void refuseLinks() {
        for (Path path : List.of(folder, current(), snapshotFolder(), folder.resolve(LOCK))) {
            if (Files.isSymbolicLink(path)) {
                throw Problem.refused("It is a link, and handoffs are stored only inside the project.")
                        .at(path);
            }
        }
    }
}
