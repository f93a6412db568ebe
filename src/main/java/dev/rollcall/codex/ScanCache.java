package dev.rollcall.codex;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.store.Cache;
import dev.rollcall.store.PrivateFiles;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.CRC32;

/** Keeps the {@link Scan} of each large file, so that opening it again reads only what Codex has added. */
public final class ScanCache {
    private static final int VERSION = 2;
    private static final long WORTHWHILE = 16 << 20;
    private static final int SAMPLE = 4096;

    private static final Map<Path, Semaphore> READING = new ConcurrentHashMap<>();

    private record Saved(long size, long modified, long sample, Scan scan) {}

    private ScanCache() {}

    /** Removes the scan of a file that has been moved or deleted. */
    public static void forget(Host host, Path file) {
        Cache.of(host).folder().resolve(name(file)).toFile().delete();
    }

    private static String name(Path file) {
        return "scans/" + PrivateFiles.key(file);
    }

    static Scan scan(Path file, Job job) throws IOException {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        if (!now.isRegularFile()) {
            throw Problem.failed("It is not a file.").at(file);
        }
        boolean compressed = LineBlocks.isCompressed(file);
        if (now.size() < (compressed ? WORTHWHILE / 4 : WORTHWHILE)) {
            return Scan.unread(file).extended(file, now.size(), job);
        }
        // The app measures, lists and previews a session at once. One reads it, and the rest then find it saved.
        Semaphore turn =
                job.host().readOnly() ? new Semaphore(1) : READING.computeIfAbsent(file, _ -> new Semaphore(1));
        while (!turn.tryAcquire()) {
            job.checkCancelled();
            LockSupport.parkNanos(5_000_000);
        }
        boolean saving = false;
        try {
            Cache cache = Cache.of(job.host());
            Saved saved = cache.read(name(file), VERSION, in -> read(in, file)).orElse(null);
            long modified = now.lastModifiedTime().to(TimeUnit.NANOSECONDS);
            if (saved != null && saved.size == now.size() && saved.modified == modified) {
                return saved.scan;
            }
            boolean grew =
                    saved != null && !compressed && saved.size < now.size() && saved.sample == sample(file, saved.size);
            Scan scan = (saved != null && grew ? saved.scan : Scan.unread(file)).extended(file, now.size(), job);
            Saved fresh = new Saved(now.size(), modified, sample(file, now.size()), scan);
            job.meanwhile(() -> {
                try {
                    cache.write(name(file), VERSION, out -> write(fresh, out));
                } finally {
                    turn.release();
                }
            });
            saving = true;
            return scan;
        } finally {
            if (!saving) {
                turn.release();
            }
        }
    }

    /** A checksum of the bytes before this size, which tells a file that grew from one that was replaced. */
    private static long sample(Path file, long size) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer tail = ByteBuffer.allocate(SAMPLE);
            channel.read(tail, size - SAMPLE);
            CRC32 checksum = new CRC32();
            checksum.update(tail.flip());
            return checksum.getValue();
        }
    }

    @SuppressWarnings("EnumOrdinal") // VERSION changes when the causes do.
    private static void write(Saved saved, DataOutputStream out) throws IOException {
        Scan scan = saved.scan;
        out.writeLong(saved.size);
        out.writeLong(saved.modified);
        out.writeLong(saved.sample);
        out.writeInt(scan.entries().size());
        scan.entries().write(out);
        out.writeInt(scan.faults().size());
        for (Fault fault : scan.faults()) {
            out.writeInt(fault.line());
            out.writeByte(fault.cause().ordinal());
        }
        out.writeInt(scan.lines());
        out.writeLong(scan.end());
    }

    private static Saved read(ByteBuffer in, Path file) {
        long size = in.getLong();
        long modified = in.getLong();
        long sample = in.getLong();
        Fault.Cause[] causes = Fault.Cause.values();
        PackedEntries entries = PackedEntries.read(file, in, in.getInt());
        List<Fault> faults = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            faults.add(new Fault(file, in.getInt(), causes[in.get()]));
        }
        return new Saved(size, modified, sample, new Scan(entries, faults, in.getInt(), in.getLong()));
    }
}
