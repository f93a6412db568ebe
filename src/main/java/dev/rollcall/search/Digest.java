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

/**
 * All that the cache keeps of one session.
 *
 * @param stamps of its own file, then of each that it continues
 * @param opening its first prompt, on one line
 * @param conversation the {@link Passages} of everything but output, with their text
 * @param outputs the {@link Passages} that say where each output is
 */
@SuppressWarnings("ArrayRecordComponent") // Digests are neither compared nor changed.
record Digest(List<Stamp> stamps, String cwd, String opening, Settled settled, byte[] conversation, byte[] outputs) {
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
        boolean current = stamps.get(0).equals(own);
        for (int base = 1; current && base < stamps.size(); base++) {
            current = stamps.get(base).isCurrent();
        }
        return current;
    }

    /** Everything but the passages. */
    byte[] facts() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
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
        return bytes.toByteArray();
    }

    static Digest of(byte[] facts, byte[] conversation, byte[] outputs) {
        ByteBuffer in = ByteBuffer.wrap(facts);
        List<Stamp> stamps = new ArrayList<>(1);
        for (int left = in.getInt(); left > 0; left--) {
            stamps.add(new Stamp(Path.of(Cache.readText(in)), in.getLong(), in.getLong()));
        }
        return new Digest(
                stamps,
                Cache.readText(in),
                Cache.readText(in),
                new Settled(in.getInt(), in.getLong()),
                conversation,
                outputs);
    }
}
