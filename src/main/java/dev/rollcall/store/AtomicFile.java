package dev.rollcall.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Problem;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that appears whole or not at all. Bytes go to a private temporary file beside the target, which a commit
 * renames and a plain close deletes.
 */
public final class AtomicFile implements Closeable {
    private static final String PREFIX = ".rollcall-";
    private static final String SUFFIX = ".tmp";
    private static final int BUFFER = 1 << 16;
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    private final Path target;
    private final Path temporary;
    private final FileChannel channel;
    private final WriteBehind disk;
    private final OutputStream out;

    private AtomicFile(Path target, Path temporary) throws IOException {
        this.target = target;
        this.temporary = temporary;
        this.channel = PrivateFiles.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        this.disk = new WriteBehind(channel);
        this.out = new BufferedOutputStream(disk, BUFFER);
    }

    /** Starts a file, creating its folder if needed. A link is followed, so that it stays a link. */
    public static AtomicFile create(Path file) throws IOException {
        Path target = PrivateFiles.real(file.toAbsolutePath());
        Path folder = PrivateFiles.createFolders(requireNonNull(target.getParent()));
        removeAbandoned(folder, ABANDONED_AFTER);
        String name = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX;
        try {
            return new AtomicFile(target, folder.resolve(name));
        } catch (FileSystemException failure) {
            throw Problem.of(failure).at(target);
        }
    }

    /** Creates or replaces a file in one step. */
    public static void write(Path file, byte[] content) throws IOException {
        try (AtomicFile atomic = create(file)) {
            atomic.out().write(content);
            atomic.commit();
        }
    }

    public OutputStream out() {
        return out;
    }

    /** Puts the file in place. One that it replaces passes on its permissions. */
    public void commit() throws IOException {
        sync();
        if (Files.exists(target)) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /**
     * Puts the file in place only if nothing is there.
     *
     * @throws FileAlreadyExistsException otherwise
     */
    public void commitNew() throws IOException {
        sync();
        Files.move(temporary, target);
    }

    /** Puts the file in place without waiting for the disk, for data that can be made again. */
    void commitUnsynced() throws IOException {
        out.flush();
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }

    private void sync() throws IOException {
        out.flush();
        disk.sync();
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(temporary);
        }
    }

    /** Removes what a killed run left in this folder at least this long ago. */
    public static void removeAbandoned(Path folder, Duration age) {
        long cutoff = System.currentTimeMillis() - age.toMillis();
        for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (name.startsWith(PREFIX) && name.endsWith(SUFFIX)) {
                File left = folder.resolve(name).toFile();
                if (left.lastModified() < cutoff) {
                    left.delete();
                }
            }
        }
    }
}
