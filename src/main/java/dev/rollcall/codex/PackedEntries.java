package dev.rollcall.codex;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * Entries of one file as rows of numbers, each made again when it is asked for. A large session has a million, which
 * as objects would take several times the memory and keep the collector busy.
 */
final class PackedEntries extends AbstractList<Entry> implements RandomAccess {
    /** How many entries are worth packing. */
    static final int BATCH = 2048;

    private static final int WIDTH = 4;
    private static final int GARBLED = 1 << 8;
    private static final int BARE = 1 << 9;
    private static final Kind[] KINDS = Kind.values();

    private final Path file;
    private final LongBuffer rows;
    private final int linesBefore;

    private PackedEntries(Path file, LongBuffer rows, int linesBefore) {
        this.file = file;
        this.rows = rows;
        this.linesBefore = linesBefore;
    }

    static PackedEntries of(Path file, List<Entry> entries) {
        return new PackedEntries(file, LongBuffer.wrap(rows(entries)), 0);
    }

    /** A view of what {@link #write} wrote. */
    static PackedEntries read(Path file, ByteBuffer in, int count) {
        LongBuffer rows = in.asLongBuffer().limit(count * WIDTH);
        in.position(in.position() + rows.limit() * Long.BYTES);
        return new PackedEntries(file, rows, 0);
    }

    static void write(List<Entry> entries, OutputStream out) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(BATCH * WIDTH * Long.BYTES);
        for (int from = 0; from < entries.size(); from += BATCH) {
            long[] rows = rows(entries.subList(from, Math.min(from + BATCH, entries.size())));
            bytes.asLongBuffer().put(rows);
            out.write(bytes.array(), 0, rows.length * Long.BYTES);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The version of the cache changes when the kinds do.
    private static long[] rows(List<Entry> entries) {
        long[] rows = new long[entries.size() * WIDTH];
        for (int at = 0; at < rows.length; at += WIDTH) {
            Entry entry = entries.get(at / WIDTH);
            int flags = (entry.bare() ? BARE : 0) | (entry.garbled() ? GARBLED : 0);
            rows[at] = entry.offset();
            rows[at + 1] = entry.link();
            rows[at + 2] = ((long) entry.length() << 32) | entry.line();
            rows[at + 3] = ((long) entry.ordinal() << 32) | flags | entry.kind().ordinal();
        }
        return rows;
    }

    /** The same entries, with lines counted from further up the file. */
    PackedEntries after(int lines) {
        return new PackedEntries(file, rows, linesBefore + lines);
    }

    @Override
    public Entry get(int index) {
        int at = index * WIDTH;
        long place = rows.get(at + 2);
        long nature = rows.get(at + 3);
        return new Entry(
                file,
                rows.get(at),
                (int) (place >> 32),
                (int) place + linesBefore,
                (int) (nature >> 32),
                rows.get(at + 1),
                KINDS[(int) nature & 0xff],
                (nature & BARE) != 0,
                (nature & GARBLED) != 0);
    }

    @Override
    public int size() {
        return rows.limit() / WIDTH;
    }
}
