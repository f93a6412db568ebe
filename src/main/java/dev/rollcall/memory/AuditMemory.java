package dev.rollcall.memory;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Parallel;
import dev.rollcall.memory.change.Baseline;
import dev.rollcall.memory.change.Changer;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Layout;
import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.layers.Store;
import dev.rollcall.memory.prose.Injection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/** Reports on memory and on what Codex injects from it. It writes nothing. */
public record AuditMemory() implements Command<Audit> {
    private static final int LEAST_USED = 10;

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Audit run(Job job) throws IOException {
        Host host = job.host();
        Map<Layout, Baseline.Status> baselines = new EnumMap<>(Layout.class);
        Memory memory = Memory.read(host, folders -> {
            for (Folder folder : folders) {
                baselines.put(folder.layout(), new Baseline(host, folder.path()).status(folder));
            }
        });
        List<StoreAudit> stores = new ArrayList<>();
        List<MemoryThread> threads = new ArrayList<>();
        AtomicReference<Dedupe> dedupe = new AtomicReference<>();
        Parallel.each(2, piece -> {
            if (piece == 0) {
                dedupe.set(new Dedupe(memory.folders()));
                return;
            }
            for (Store store : memory.stores()) {
                if (!store.isEmpty()) {
                    stores.add(StoreAudit.of(
                            store, requireNonNull(baselines.get(store.folder().layout()))));
                }
            }
            threads.addAll(Verdicts.of(memory, host.now()));
        });
        List<MemoryThread> orphans = new ArrayList<>(threads);
        orphans.removeIf(thread -> !thread.references().isEmpty() || thread.verdict() == Verdict.PENDING);
        return new Audit(
                memory.config().memories().enabled(),
                memory.main().folder().layout(),
                memory.notices(),
                Changer.isInterrupted(host),
                Injection.of(memory.main().folder().file(Folder.SUMMARY)),
                stores,
                threads,
                orphans,
                leastUsed(threads),
                requireNonNull(dedupe.get()).groups(),
                requireNonNull(dedupe.get()).conflicts());
    }

    private static List<MemoryThread> leastUsed(List<MemoryThread> threads) {
        List<MemoryThread> counted = new ArrayList<>(threads);
        counted.removeIf(thread -> thread.usage() == null || thread.verdict() == Verdict.PENDING);
        counted.sort((a, b) -> {
            int byUsage = requireNonNull(a.usage()).compareTo(requireNonNull(b.usage()));
            return byUsage != 0 ? byUsage : Long.compare(b.ageDays(), a.ageDays());
        });
        return List.copyOf(counted.subList(0, Math.min(LEAST_USED, counted.size())));
    }
}
