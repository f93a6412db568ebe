package dev.rollcall.search;

import dev.rollcall.store.Cache;
import dev.rollcall.store.Stamp;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * All that the cache keeps of one session.
 *
 * @param stamps of its own file, then of each that it continues
 * @param opening its first prompt, on one line
 * @param conversation the {@link Passages} of everything but output, with their text
 * @param outputs the {@link Passages} that say where each output is
 */
record Digest(
        String thread,
        List<Stamp> stamps,
        String cwd,
        String opening,
        Settled settled,
        ByteBuffer conversation,
        ByteBuffer outputs) {
    /** The turns that cannot grow any more, and a hash of where their records are. */
    record Settled(int turns, long shape) {}

    List<Path> files() {
        List<Path> files = new ArrayList<>(stamps.size());
        for (Stamp stamp : stamps) {
            files.add(stamp.file());
        }
        return files;
    }

    /** Whether it was made from the file that has this stamp, and from bases that have not changed. */
    boolean isCurrent(Stamp own) {
        boolean current = stamps.getFirst().equals(own);
        for (int base = 1; current && base < stamps.size(); base++) {
            current = stamps.get(base).isCurrent();
        }
        return current;
    }

    /** One value, since the database's driver takes longer over each value than a search does over a session. */
    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(conversation.remaining() + outputs.remaining() + 1024);
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0);
        Cache.writeText(out, thread);
        out.writeInt(stamps.size());
        for (Stamp stamp : stamps) {
            Cache.writeText(out, stamp.file().toString());
            out.writeLong(stamp.size());
            out.writeLong(stamp.version());
        }
        Cache.writeText(out, cwd);
        Cache.writeText(out, opening);
        out.writeInt(settled.turns);
        out.writeLong(settled.shape);
        for (ByteBuffer passages : List.of(conversation, outputs)) {
            out.writeInt(passages.remaining());
            out.write(passages.array(), passages.arrayOffset(), passages.remaining());
        }
        byte[] whole = bytes.toByteArray();
        ByteBuffer.wrap(whole).putInt(checksum(whole));
        return whole;
    }

    /** Null if the bytes are damaged, which SQLite does not notice inside a value. */
    static @Nullable Digest of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length <= Integer.BYTES || in.getInt() != checksum(bytes)) {
            return null;
        }
        String thread = Cache.readText(in);
        List<Stamp> stamps = new ArrayList<>(1);
        for (int left = in.getInt(); left > 0; left--) {
            stamps.add(new Stamp(Path.of(Cache.readText(in)), in.getLong(), in.getLong()));
        }
        return new Digest(
                thread,
                stamps,
                Cache.readText(in),
                Cache.readText(in),
                new Settled(in.getInt(), in.getLong()),
                passages(in),
                passages(in));
    }

    private static ByteBuffer passages(ByteBuffer in) {
        int length = in.getInt();
        ByteBuffer passages = in.slice(in.position(), length);
        in.position(in.position() + length);
        return passages;
    }

    private static int checksum(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, Integer.BYTES, bytes.length - Integer.BYTES);
        return (int) checksum.getValue();
    }
}
