package dev.rollcall.codex;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads ranges of a plain rollout. Records are mostly read in runs, so it reads ahead for as long as that pays. */
final class PlainPages implements RolloutReader.Source {
    private static final int LEAST_AHEAD = 8 << 10;
    private static final int MOST_AHEAD = 128 << 10;
    /** Reading ahead has paid if one byte in so many is then asked for. */
    private static final int WORTHWHILE = 8;

    private static final int LARGEST_READ = 1 << 20;

    private final RandomAccessFile file;
    private byte[] ahead = new byte[LEAST_AHEAD];
    private int reach = LEAST_AHEAD;
    private long aheadFrom;
    private long aheadTo;
    private long asked;

    PlainPages(Path path) throws IOException {
        file = open(path);
    }

    /** Not a channel, whose sixty methods the JVM would have to compile while it has more urgent ones. */
    static RandomAccessFile open(Path path) throws IOException {
        try {
            return new RandomAccessFile(path.toFile(), "r");
        } catch (FileNotFoundException vague) {
            Files.newByteChannel(path).close(); // Fails with an exception whose type tells the cause.
            throw vague;
        }
    }

    @Override
    public void read(long offset, byte[] into, int size) throws IOException {
        if (isAhead(offset, size)) {
            asked += size;
        } else if (size <= reach) {
            readAhead(offset, size);
        }
        if (isAhead(offset, size)) {
            System.arraycopy(ahead, (int) (offset - aheadFrom), into, 0, size);
            return;
        }
        file.seek(offset);
        // In pieces, because the JDK copies each read through native memory of the same size.
        for (int done = 0; done < size; done += LARGEST_READ) {
            file.readFully(into, done, Math.min(LARGEST_READ, size - done));
        }
    }

    private boolean isAhead(long offset, int size) {
        return offset >= aheadFrom && offset + size <= aheadTo;
    }

    private void readAhead(long offset, int size) throws IOException {
        reach = Math.clamp(
                asked * WORTHWHILE >= reach ? reach * 2L : reach / 2, Math.max(LEAST_AHEAD, size), MOST_AHEAD);
        ahead = reach > ahead.length ? new byte[reach] : ahead;
        asked = 0;
        file.seek(offset);
        aheadTo = offset + file.read(ahead, 0, reach);
        aheadFrom = offset;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
