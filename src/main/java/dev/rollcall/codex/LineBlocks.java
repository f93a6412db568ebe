package dev.rollcall.codex;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.rollcall.json.Runs;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** Streams a plain or compressed rollout as blocks of whole lines. Only the file's last line may lack its newline. */
public final class LineBlocks implements Closeable {
    public static final int LONGEST_LINE = 256 << 20;
    private static final int FIRST_READ = 32 << 10;
    /** Just under a power of two, so that a buffer that has grown for a long line fills whole regions of the heap. */
    private static final int FIRST_BUFFER = (128 << 10) - 16;

    private static final int LARGEST_READ = 256 << 10;

    /** A line is longer than {@link #LONGEST_LINE}. */
    public static final class TooLong extends IOException {
        private static final long serialVersionUID = 1L;

        TooLong() {
            super(Fault.Cause.TOO_LONG.description());
        }
    }

    /** Each thread's last buffer. A new one for each of thousands of files would cost more than reading them. */
    private static final ThreadLocal<byte[]> SPARE = new ThreadLocal<>();

    private final Path file;
    private InputStream in;
    private byte[] bytes = Objects.requireNonNullElseGet(SPARE.get(), () -> new byte[FIRST_BUFFER]);
    private int readSize = FIRST_READ;
    private long offset;
    private int length;
    private int filled;

    /** Opens a rollout at an offset into its decompressed bytes. */
    public LineBlocks(Path file, long start) throws IOException {
        SPARE.remove();
        this.file = file;
        in = open(file, start);
        offset = start;
    }

    public static boolean isCompressed(Path file) {
        return file.toString().endsWith(".zst");
    }

    static InputStream open(Path file, long start) throws IOException {
        if (!isCompressed(file)) {
            RandomAccessFile plain = PlainPages.open(file);
            plain.seek(start);
            return new FileInputStream(plain.getFD());
        }
        InputStream decoded = Compressed.decode(Files.newInputStream(file));
        decoded.skipNBytes(start);
        return decoded;
    }

    /** Goes on from another offset, with the buffer that long lines have grown. */
    void moveTo(long start) throws IOException {
        if (start != offset || filled > 0) {
            in.close();
            in = open(file, start);
            offset = start;
            length = 0;
            filled = 0;
        }
    }

    /** Moves to the first line that starts from {@code start}, without holding the one before. Gives up at the limit. */
    void moveToLine(long start, long limit) throws IOException {
        moveTo(start - 1);
        for (int read; length == 0 && offset < limit && (read = in.read(bytes, 0, FIRST_BUFFER)) >= 0; ) {
            int newline = Runs.endOfLine(bytes, 0, read);
            filled = newline < read ? read : 0;
            length = newline < read ? newline + 1 : 0;
            offset += read - filled;
        }
    }

    /** Moves to the next block, which overwrites this one; false at the end of the file. */
    public boolean next() throws IOException {
        filled -= length;
        offset += length;
        System.arraycopy(bytes, length, bytes, 0, filled);
        length = 0;
        while (length == 0) {
            if (filled > LONGEST_LINE) {
                throw new TooLong();
            }
            if (bytes.length - filled < FIRST_READ) {
                bytes = Arrays.copyOf(bytes, Math.min(bytes.length * 4, LONGEST_LINE + LARGEST_READ));
            }
            int read = in.read(bytes, filled, Math.min(readSize, Math.min(bytes.length, LONGEST_LINE + 1) - filled));
            if (read < 0) {
                // What moveToLine left may be whole lines, and an unfinished one must come as a block of its own.
                length = Runs.lastNewline(bytes, 0, filled) + 1;
                length = length > 0 ? length : filled;
                return length > 0;
            }
            length = Runs.lastNewline(bytes, filled, filled + read) + 1;
            filled += read;
        }
        readSize = Math.min(LARGEST_READ, readSize * 2);
        return true;
    }

    /** The block is the first {@link #length} of these. */
    public byte[] bytes() {
        return bytes;
    }

    public int length() {
        return length;
    }

    /** Where in the file the block starts. */
    public long offset() {
        return offset;
    }

    @Override
    public void close() throws IOException {
        if (bytes.length <= 4 * LARGEST_READ) {
            SPARE.set(bytes);
        }
        in.close();
    }

    /** Kept apart so that zstd is loaded only when a file needs it. */
    private static final class Compressed {
        static InputStream decode(InputStream in) throws IOException {
            return new ZstdInputStreamNoFinalizer(in);
        }
    }
}
