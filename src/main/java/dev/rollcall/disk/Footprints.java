package dev.rollcall.disk;

import dev.rollcall.bus.Host;
import dev.rollcall.session.Summary;
import dev.rollcall.store.Cache;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The {@link Footprint} of each thread, remembered between runs while its files stay the same. Safe for many threads. */
final class Footprints {
    private static final String NAME = "footprints";
    private static final int VERSION = 2;

    private record Saved(long modified, Footprint footprint) {}

    private final Cache cache;
    private final Map<String, Saved> current = new ConcurrentHashMap<>();
    private final Map<String, Long> modified = new HashMap<>();

    Footprints(Host host, List<Summary> threads) {
        cache = Cache.of(host);
        Map<String, Saved> saved = cache.read(NAME, VERSION, Footprints::read).orElse(Map.of());
        for (Summary thread : threads) {
            long now = thread.path().toFile().lastModified();
            modified.put(thread.threadId(), now);
            Saved known = saved.get(thread.threadId());
            if (known != null
                    && known.modified == now
                    && known.footprint.causes().total() == thread.diskBytes()) {
                current.put(thread.threadId(), known);
            }
        }
    }

    @Nullable
    Footprint get(Summary thread) {
        Saved known = current.get(thread.threadId());
        return known == null ? null : known.footprint;
    }

    void put(Summary thread, Footprint footprint) {
        current.put(thread.threadId(), new Saved(modified.getOrDefault(thread.threadId(), 0L), footprint));
    }

    void save() {
        cache.write(NAME, VERSION, out -> {
            for (Map.Entry<String, Saved> thread : current.entrySet()) {
                Footprint footprint = thread.getValue().footprint;
                Causes causes = footprint.causes();
                Cache.writeText(out, thread.getKey());
                out.writeLong(thread.getValue().modified);
                out.writeLong(causes.repeatedSnapshots());
                out.writeLong(causes.images());
                out.writeLong(causes.toolOutput());
                out.writeLong(causes.reasoning());
                out.writeLong(causes.bookkeeping());
                out.writeLong(causes.conversation());
                out.writeLong(footprint.cloneBytes());
            }
        });
    }

    private static Map<String, Saved> read(ByteBuffer in) {
        Map<String, Saved> saved = new HashMap<>();
        while (in.hasRemaining()) {
            saved.put(Cache.readText(in), new Saved(in.getLong(), new Footprint(readCauses(in), in.getLong())));
        }
        return saved;
    }

    private static Causes readCauses(ByteBuffer in) {
        return new Causes(in.getLong(), in.getLong(), in.getLong(), in.getLong(), in.getLong(), in.getLong());
    }
}
