package dev.rollcall.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.Set;
import java.util.zip.CRC32;

/** Creates folders and files that only their owner can read, since nearly all that we store is private text. */
public final class PrivateFiles {
    private static final FileAttribute<Set<PosixFilePermission>> FOLDER =
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
    private static final FileAttribute<Set<PosixFilePermission>> FILE =
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));

    private PrivateFiles() {}

    /** Creates the folder and any missing parents with mode 0700. */
    public static Path createFolders(Path folder) throws IOException {
        // It nearly always exists, which createDirectories would learn by throwing and catching.
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, FOLDER);
    }

    /** Opens a file; one that this creates has mode 0600. */
    public static FileChannel open(Path file, StandardOpenOption... options) throws IOException {
        return FileChannel.open(file, Set.of(options), FILE);
    }

    /** Appends one line in a single write, starting a new line first if the file's last one was left open. */
    public static void appendLine(Path file, String line) throws IOException {
        try (FileChannel out = open(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                FileChannel in = FileChannel.open(file)) {
            ByteBuffer last = ByteBuffer.allocate(1);
            boolean open = in.size() > 0 && in.read(last, in.size() - 1) == 1 && last.get(0) != '\n';
            Channels.newOutputStream(out).write(((open ? "\n" : "") + line + "\n").getBytes(UTF_8));
        }
    }

    /** Deletes a file, or a folder and all that is in it, if it is there. Links are not followed. */
    public static void deleteTree(Path root) throws IOException {
        if (Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
            for (String name : requireNonNullElse(root.toFile().list(), new String[0])) {
                deleteTree(root.resolve(name));
            }
        }
        if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            Files.delete(root);
        }
    }

    /** A short name for a path, the same in every release, to keep one folder of stored data for each Codex home. */
    public static String key(Path path) {
        CRC32 checksum = new CRC32();
        checksum.update(path.toString().getBytes(UTF_8));
        return HexFormat.of()
                .toHexDigits(checksum.getValue() << 32
                        | Integer.toUnsignedLong(path.toString().hashCode()));
    }

    /** The path with links resolved, or as it is if it does not exist. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path;
        }
    }
}
