package dev.rollcall.memory.change;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Parallel;
import dev.rollcall.bus.Problem;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.store.Sqlite;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * rollcall's folders in {@code $CODEX_HOME/backups}. Each holds memory as it was before one change, and that change.
 * One with a {@code pending} file belongs to a change that was begun and not finished.
 */
public final class Backups {
    public static final String RETENTION = "Backups are kept for 30 days, and the newest 5 always.";

    private static final Duration KEPT_FOR = Duration.ofDays(30);
    private static final int ALWAYS_KEPT = 5;
    private static final String PREFIX = "rollcall-memory-";
    private static final String SHAPE = PREFIX + "00000000T000000.000Z";
    private static final String PARTIAL = ".partial";
    private static final String PENDING = "pending";

    private final Host host;
    private final Path root;

    public Backups(Host host) {
        this.host = host;
        this.root = host.codexDir().resolve("backups");
    }

    Path named(String name) {
        return root.resolve(name);
    }

    /** Whether rollcall has ever changed this home's memory. */
    public boolean exist() {
        return !names().isEmpty();
    }

    /** The backups of changes that were interrupted, oldest first. */
    public List<Path> pending() {
        List<Path> pending = new ArrayList<>();
        for (String name : names()) {
            if (Files.exists(named(name).resolve(PENDING))) {
                pending.add(named(name));
            }
        }
        return pending;
    }

    /** Copies the folders and databases. The backup appears whole or not at all. */
    Path create(Plan plan, Map<Path, Sqlite> databases) throws IOException {
        Path backup = named(PREFIX + stamp(host.now()));
        for (int n = 1; Files.exists(backup); n++) {
            backup = named(PREFIX + stamp(host.now().plusMillis(n)));
        }
        Path partial = Path.of(backup + PARTIAL);
        try {
            PrivateFiles.deleteTree(partial);
            PrivateFiles.createFolders(partial);
            Parallel.each(2, piece -> {
                if (piece == 0) {
                    copyDatabases(databases, partial);
                    Manifest.write(plan, host.codexDir(), partial);
                } else {
                    copyFiles(plan, partial);
                }
            });
            return Files.move(partial, backup, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | Problem failure) {
            PrivateFiles.deleteTree(partial);
            throw Problem.refused("No backup could be made, so nothing was changed: "
                            + Problem.of(failure).what())
                    .at(root);
        }
    }

    private static void copyDatabases(Map<Path, Sqlite> databases, Path backup) throws IOException {
        for (Map.Entry<Path, Sqlite> database : databases.entrySet()) {
            Path copy = backup.resolve(database.getKey().getFileName());
            try (FileChannel created = create(copy)) {
                database.getValue().copyTo(copy);
                created.force(false);
            }
        }
    }

    /** An undo needs only the files that are edited, so only those are waited for until they are on the disk. */
    private static void copyFiles(Plan plan, Path backup) throws IOException {
        Set<String> edited = new HashSet<>();
        for (FileEdit edit : plan.files()) {
            if (edit.before() != null && edited.add(edit.path())) {
                AtomicFile.write(
                        Manifest.before(backup, edit.path()), edit.before().bytes());
            }
        }
        for (Folder folder : plan.basis()) {
            for (String name : folder.names()) {
                if (!edited.contains(folder.qualified(name))) {
                    try (FileChannel in = FileChannel.open(folder.path().resolve(name));
                            FileChannel out = create(Manifest.before(backup, folder.qualified(name)))) {
                        for (long at = 0, sent; (sent = in.transferTo(at, Integer.MAX_VALUE, out)) > 0; ) {
                            at += sent;
                        }
                    }
                }
            }
        }
    }

    private static FileChannel create(Path file) throws IOException {
        PrivateFiles.createFolders(requireNonNull(file.getParent()));
        return PrivateFiles.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    static void markPending(Path backup) throws IOException {
        AtomicFile.write(backup.resolve(PENDING), new byte[0]);
    }

    static void markFinished(Path backup) throws IOException {
        Files.deleteIfExists(backup.resolve(PENDING));
    }

    /** Deletes what has expired, and what a killed run left half made. Other tools' backups are never touched. */
    void prune() throws IOException {
        List<String> complete = new ArrayList<>();
        for (String name : names()) {
            if (name.endsWith(PARTIAL)) {
                PrivateFiles.deleteTree(named(name));
            } else {
                complete.add(name);
            }
        }
        String oldestKept = PREFIX + stamp(host.now().minus(KEPT_FOR));
        for (String name : complete.subList(0, Math.max(0, complete.size() - ALWAYS_KEPT))) {
            if (name.compareTo(oldestKept) < 0) {
                PrivateFiles.deleteTree(named(name));
            }
        }
    }

    private List<String> names() {
        List<String> names = new ArrayList<>();
        for (String name : requireNonNullElse(root.toFile().list(), new String[0])) {
            if (isOurs(name.endsWith(PARTIAL) ? name.substring(0, name.length() - PARTIAL.length()) : name)) {
                names.add(name);
            }
        }
        Collections.sort(names);
        return names;
    }

    /** Without a pattern, which would slow every command that looks here. */
    private static boolean isOurs(String name) {
        boolean ours = name.length() == SHAPE.length();
        for (int i = 0; ours && i < SHAPE.length(); i++) {
            ours = SHAPE.charAt(i) == (Character.isDigit(name.charAt(i)) ? '0' : name.charAt(i));
        }
        return ours;
    }

    private static String stamp(Instant time) {
        return Times.iso(time).replace("-", "").replace(":", "");
    }
}
