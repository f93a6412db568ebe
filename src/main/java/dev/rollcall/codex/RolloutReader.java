package dev.rollcall.codex;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Reads the text of single records, from any of a thread's files. Not for several threads at once. */
public final class RolloutReader implements Closeable {
    private static final int PAGE = 1 << 20;
    private static final int PAGES_KEPT = 32;

    private interface Source extends Closeable {
        void read(long offset, byte[] into, int size) throws IOException;
    }

    private final Map<Path, Source> sources = new HashMap<>();

    /** The whole record, in bytes of its own. */
    public Json record(Entry entry) throws IOException {
        return Json.checked(read(entry, new byte[entry.length()]), 0, entry.length());
    }

    /** Puts the record's JSON at the start of the buffer, or of a larger one, and returns the one that it used. */
    public byte[] read(Entry entry, byte[] buffer) throws IOException {
        Source source = source(entry);
        int size = entry.length();
        // The repair of a garbled record takes a whole array.
        byte[] bytes = buffer.length < size || entry.garbled() ? new byte[size] : buffer;
        try {
            source.read(entry.offset(), bytes, size);
        } catch (EOFException shorter) {
            throw changed(entry);
        }
        if (entry.garbled()) {
            LineParser.replaceUnreadable(bytes);
        }
        if (entry.kind() != Kind.OTHER_ITEM && (bytes[0] != '{' || bytes[size - 1] != '}')) {
            throw changed(entry);
        }
        return bytes;
    }

    /** A record without the run of items inside it from {@code first} to {@code last}, which are not read. */
    public Json recordWithout(Entry entry, Entry first, Entry last) throws IOException {
        if (entry.garbled()) {
            Json record = record(entry);
            return record.replace(payload(entry, record).get("replacement_history"), Json.array());
        }
        long rest = last.offset() + last.length();
        byte[] head = new byte[(int) (first.offset() - entry.offset())];
        byte[] tail = new byte[(int) (entry.offset() + entry.length() - rest)];
        source(entry).read(entry.offset(), head, head.length);
        source(entry).read(rest, tail, tail.length);
        return Json.parse(
                ByteBuffer.allocate(head.length + tail.length)
                        .put(head)
                        .put(tail)
                        .array(),
                entry.file().toString());
    }

    private Source source(Entry entry) throws IOException {
        Source source = sources.get(entry.file());
        if (source == null) {
            source = LineBlocks.isCompressed(entry.file()) ? new Pages(entry.file()) : new Plain(entry.file());
            sources.put(entry.file(), source);
        }
        return source;
    }

    /** The item or event inside the record. */
    public Json payload(Entry entry) throws IOException {
        return payload(entry, record(entry));
    }

    public static Json payload(Entry entry, Json record) {
        return entry.bare() ? record : Envelope.of(record).payload();
    }

    private static Problem changed(Entry entry) {
        return Problem.failed("The file was rewritten while rollcall was reading it.")
                .at(entry.file(), entry.line())
                .next("Try again.");
    }

    @Override
    public void close() throws IOException {
        for (Source source : sources.values()) {
            source.close();
        }
        sources.clear();
    }

    private static final class Plain implements Source {
        private final FileChannel file;
        /** Small records are mostly read in runs, for which one system call will do. */
        private final ByteBuffer ahead = ByteBuffer.allocate(8 << 10);

        private long aheadFrom;

        Plain(Path path) throws IOException {
            file = FileChannel.open(path);
        }

        @Override
        public void read(long offset, byte[] into, int size) throws IOException {

            if (size <= ahead.capacity() / 2) {
                if (offset < aheadFrom || offset + size > aheadFrom + ahead.position()) {
                    aheadFrom = offset;
                    file.read(ahead.clear(), offset);
                }
                if (offset + size <= aheadFrom + ahead.position()) {
                    System.arraycopy(ahead.array(), (int) (offset - aheadFrom), into, 0, size);
                    return;
                }
            }
            // In pieces, because the JDK copies each read through native memory of the same size.
            for (int done = 0, read; done < size; done += read) {
                read = file.read(ByteBuffer.wrap(into, done, Math.min(PAGE, size - done)), offset + done);
                if (read < 0) {
                    throw new EOFException();
                }
            }
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }

    /** A compressed file can only be read forwards, so its latest pages are kept for short steps back. */
    private static final class Pages implements Source {
        private final Path path;
        private final byte[][] pages = new byte[PAGES_KEPT][];
        private InputStream in;
        private long next;

        Pages(Path path) throws IOException {
            this.path = path;
            in = LineBlocks.open(path, 0);
        }

        @Override
        public void read(long offset, byte[] into, int size) throws IOException {
            for (int done = 0; done < size; ) {
                int within = (int) ((offset + done) % PAGE);
                int length = Math.min(PAGE - within, size - done);
                System.arraycopy(page((offset + done) / PAGE), within, into, done, length);
                done += length;
            }
        }

        private byte[] page(long number) throws IOException {
            if (number < next - PAGES_KEPT) {
                in.close();
                in = LineBlocks.open(path, 0);
                next = 0;
            }
            for (; next <= number; next++) {
                int slot = (int) (next % PAGES_KEPT);
                pages[slot] = pages[slot] == null ? new byte[PAGE] : pages[slot];
                fill(pages[slot]);
            }
            return pages[(int) (number % PAGES_KEPT)];
        }

        private void fill(byte[] page) {
            try {
                in.readNBytes(page, 0, PAGE);
            } catch (IOException brokenOff) {
                // The scan has reported it, and found no record past this point.
            }
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
