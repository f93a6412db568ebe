package dev.rollcall.memory.change;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.store.Sqlite;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * rollcall's folders in {@code $CODEX_HOME/backups}. Each holds memory as it was before one change, and that change.
 * One with a {@code pending} file belongs to a change that was begun and not finished.
 */
public final class Backups {
    public static final String RETENTION = "Backups are kept for 30 days, and the newest 5 always.";

    private static final Duration KEPT_FOR = Duration.ofDays(30);
    private static final int ALWAYS_KEPT = 5;
    private static final String PREFIX = "rollcall-memory-";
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
    Path create(Plan plan, List<Folder> folders, Map<Path, Sqlite> databases) throws IOException {
        Path backup = named(PREFIX + stamp(host.now()));
        for (int n = 1; Files.exists(backup); n++) {
            backup = named(PREFIX + stamp(host.now().plusMillis(n)));
        }
        Path partial = Path.of(backup + PARTIAL);
        try {
            delete(partial);
            PrivateFiles.createFolders(partial);
            copyFiles(plan, folders, partial);
            for (Map.Entry<Path, Sqlite> database : databases.entrySet()) {
                Path copy = partial.resolve(database.getKey().getFileName());
                try (FileChannel created =
                        PrivateFiles.open(copy, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                    database.getValue().copyTo(copy);
                    created.force(false);
                }
            }
            Manifest.write(plan, host.codexDir(), partial);
            return Files.move(partial, backup, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | Problem failure) {
            delete(partial);
            throw Problem.refused("No backup could be made, so nothing was changed: "
                            + Problem.of(failure).what())
                    .at(root);
        }
    }

    private static void copyFiles(Plan plan, List<Folder> folders, Path target) throws IOException {
        Set<String> edited = new HashSet<>();
        plan.files().forEach(edit -> edited.add(edit.path()));
        for (Folder folder : folders) {
            for (Map.Entry<String, Document> file : folder.files().entrySet()) {
                Path copy = target.resolve(folder.qualified(file.getKey()));
                PrivateFiles.createFolders(requireNonNull(copy.getParent()));
                try (FileChannel out =
                        PrivateFiles.open(copy, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                    Channels.newOutputStream(out).write(file.getValue().bytes());
                    if (edited.contains(folder.qualified(file.getKey()))) {
                        out.force(false);
                    }
                }
            }
        }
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
                delete(named(name));
            } else {
                complete.add(name);
            }
        }
        String oldestKept = PREFIX + stamp(host.now().minus(KEPT_FOR));
        for (String name : complete.subList(0, Math.max(0, complete.size() - ALWAYS_KEPT))) {
            if (name.compareTo(oldestKept) < 0) {
                delete(named(name));
            }
        }
    }

    private List<String> names() {
        List<String> names = new ArrayList<>();
        for (String name : requireNonNullElse(root.toFile().list(), new String[0])) {
            if (name.startsWith(PREFIX) && name.matches(PREFIX + "\\d{8}T\\d{6}\\.\\d{3}Z(\\.partial)?")) {
                names.add(name);
            }
        }
        Collections.sort(names);
        return names;
    }

    private static String stamp(Instant time) {
        return Times.iso(time).replace("-", "").replace(":", "");
    }

    /** Deletes a folder and all that is in it. */
    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
