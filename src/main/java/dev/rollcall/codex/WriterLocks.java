package dev.rollcall.codex;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which threads a Codex has open, at one moment. Codex holds a {@code flock} on a file for each, and often leaves the
 * file behind when it ends. A file counts as held unless the system shows that it is not.
 */
public final class WriterLocks {
    private static final String SUFFIX = ".lock";

    /** It marks the way of locking that is known to use {@code flock}. */
    private static final String COORDINATION = ".coordination.lock";

    /** Java cannot try a {@code flock}, and a try could make a Codex fail to get it. Only Linux has this table. */
    private static final Path SYSTEM_TABLE = Path.of("/proc/locks");

    private final Path folder;
    private final Set<String> names;

    /** Read on demand, as the kernel takes some 8 ms to answer. */
    private @Nullable String table;

    WriterLocks(Path folder) {
        this.folder = folder;
        names = new HashSet<>(List.of(requireNonNullElse(folder.toFile().list(), new String[0])));
    }

    public Path file(String threadId) {
        return folder.resolve(threadId + SUFFIX);
    }

    public Set<String> liveThreads() {
        Set<String> ids = new HashSet<>();
        for (String name : names) {
            if (name.endsWith(SUFFIX) && !name.equals(COORDINATION)) {
                ids.add(name.substring(0, name.length() - SUFFIX.length()));
            }
        }
        ids.removeIf(id -> !isLive(id));
        return ids;
    }

    public boolean isLive(String threadId) {
        return names.contains(threadId + SUFFIX) && !(names.contains(COORDINATION) && isLeftBehind(file(threadId)));
    }

    /** A row names its file as {@code major:minor:inode}. The device is passed over, as Btrfs gives stat another. */
    private synchronized boolean isLeftBehind(Path file) {
        try {
            if (table == null) {
                table = Files.readString(SYSTEM_TABLE);
            }
            return !table.contains(":" + Long.toUnsignedString((Long) Files.getAttribute(file, "unix:ino")) + " ");
        } catch (IOException unknown) {
            return !Files.exists(file);
        }
    }
}
