package dev.rollcall.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Data about one Codex home that can be made again. A cache file that is absent, damaged or of another version reads
 * as empty, and one that cannot be written is not: either only makes the next run slower.
 */
public final class Cache {
    /** Turns stored bytes back into a value. */
    public interface Decoder<T> {
        T read(ByteBuffer in);
    }

    /** Writes a value's bytes. */
    public interface Encoder {
        void write(DataOutputStream out) throws IOException;
    }

    private static final int PIECE = 1 << 20;

    private final Path folder;
    private final boolean readOnly;

    private Cache(Path folder, boolean readOnly) {
        this.folder = folder;
        this.readOnly = readOnly;
    }

    public static Cache of(Host host) {
        return new Cache(host.cacheDir().resolve(PrivateFiles.key(host.codexDir())), host.readOnly());
    }

    /** Where this home's cache files are. It may not exist yet. */
    public Path folder() {
        return folder;
    }

    public <T> Optional<T> read(String name, int version, Decoder<T> decoder) {
        try {
            byte[] bytes = bytes(folder.resolve(name));
            int length = bytes.length - Long.BYTES;
            CRC32 checksum = new CRC32();
            checksum.update(bytes, 0, Math.max(0, length));
            ByteBuffer in = ByteBuffer.wrap(bytes);
            if (length < Integer.BYTES || in.getLong(length) != checksum.getValue() || in.getInt() != version) {
                return Optional.empty();
            }
            return Optional.of(decoder.read(in.limit(length)));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    /** In pieces, because the JDK copies each read through native memory of the same size. */
    private static byte[] bytes(Path file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            byte[] bytes = new byte[(int) in.length()];
            for (int at = 0; at < bytes.length; at += PIECE) {
                in.readFully(bytes, at, Math.min(PIECE, bytes.length - at));
            }
            return bytes;
        }
    }

    public void write(String name, int version, Encoder encoder) {
        if (readOnly) {
            return;
        }
        try (AtomicFile file = AtomicFile.create(folder.resolve(name))) {
            var checked = new CheckedOutputStream(file.out(), new CRC32());
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(checked));
            out.writeInt(version);
            encoder.write(out);
            out.flush();
            out.writeLong(checked.getChecksum().getValue());
            out.flush();
            file.commitUnsynced();
        } catch (IOException | Problem unwritable) {
            // The next run does the work again.
        }
    }

    public static void writeText(DataOutputStream out, @Nullable String text) throws IOException {
        byte[] bytes = text == null ? new byte[0] : text.getBytes(UTF_8);
        out.writeInt(text == null ? -1 : bytes.length);
        out.write(bytes);
    }

    public static @Nullable String readTextOrNull(ByteBuffer in) {
        int length = in.getInt();
        if (length < 0) {
            return null;
        }
        String text = new String(in.array(), in.arrayOffset() + in.position(), length, UTF_8);
        in.position(in.position() + length);
        return text;
    }

    public static String readText(ByteBuffer in) {
        return requireNonNullElse(readTextOrNull(in), "");
    }
}
