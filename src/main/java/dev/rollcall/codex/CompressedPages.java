package dev.rollcall.codex;

import dev.rollcall.store.Stamp;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads at any place in a compressed rollout. That can only be decoded forwards from its start, so the latest pages
 * are kept for steps back, and handed on to the next reader: most commands read a session's end several times.
 */
final class CompressedPages implements RolloutReader.Source {
    private static final int PAGE = 1 << 20;
    private static final int PAGES_KEPT = 32;

    @SuppressWarnings("ArrayRecordComponent") // A buffer, which is never compared.
    private record Page(long number, byte[] bytes, int length) {}

    @SuppressWarnings("ArrayRecordComponent") // Likewise.
    private record Spare(Stamp file, @Nullable Page[] pages) {}

    private static SoftReference<@Nullable Spare> spare = new SoftReference<>(null);

    private final Stamp file;
    private final @Nullable Page[] pages;
    private @Nullable InputStream in;
    private long next;

    CompressedPages(Path path) throws IOException {
        file = Stamp.of(path);
        Spare last = exchange(null);
        pages = last == null ? new Page[PAGES_KEPT] : last.pages;
        for (int slot = 0; last != null && !last.file.equals(file) && slot < PAGES_KEPT; slot++) {
            Page other = pages[slot];
            pages[slot] = other == null ? null : new Page(-1, other.bytes, 0);
        }
    }

    private static synchronized @Nullable Spare exchange(@Nullable Spare fresh) {
        Spare last = spare.get();
        spare = new SoftReference<>(fresh);
        return last;
    }

    @Override
    public void read(long offset, byte[] into, int size) throws IOException {
        for (int done = 0; done < size; ) {
            Page page = page((offset + done) / PAGE);
            int within = (int) ((offset + done) % PAGE);
            int length = Math.min(page.length - within, size - done);
            if (length <= 0) {
                throw new EOFException();
            }
            System.arraycopy(page.bytes, within, into, done, length);
            done += length;
        }
    }

    private Page page(long number) throws IOException {
        Page page = pages[(int) (number % PAGES_KEPT)];
        if (page != null && page.number == number) {
            return page;
        }
        if (in == null || number < next) {
            stop();
            in = LineBlocks.open(file.file(), 0);
            next = 0;
        }
        do {
            page = decodeNext(in);
        } while (page.number < number);
        return page;
    }

    private Page decodeNext(InputStream from) {
        int slot = (int) (next % PAGES_KEPT);
        Page old = pages[slot];
        byte[] bytes = old == null ? new byte[PAGE] : old.bytes;
        int length;
        try {
            length = from.readNBytes(bytes, 0, PAGE);
        } catch (IOException brokenOff) {
            // The scan has reported it, and its last records may be among what the failed read had decoded.
            length = PAGE;
        }
        Page page = new Page(next++, bytes, length);
        pages[slot] = page;
        return page;
    }

    private void stop() throws IOException {
        if (in != null) {
            in.close();
        }
    }

    @Override
    public void close() throws IOException {
        exchange(new Spare(file, pages));
        stop();
    }
}
