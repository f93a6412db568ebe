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
import dev.rollcall.memory.layers.Folders;
import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.layers.Tables;
import dev.rollcall.memory.prose.Injection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
        Tables.preload(host.codexDir());
        Folders folders = Folders.read(host);
        AtomicReference<Dedupe> dedupe = new AtomicReference<>();
        List<String> notices = new ArrayList<>();
        List<StoreAudit> stores = new ArrayList<>();
        List<MemoryThread> threads = new ArrayList<>();
        Parallel.each(2, piece -> {
            if (piece == 0) {
                dedupe.set(new Dedupe(folders.all()));
                return;
            }
            List<Baseline.Status> baselines = new ArrayList<>();
            folders.all().forEach(folder -> baselines.add(new Baseline(host, folder.path()).status(folder)));
            Memory memory = Memory.of(folders, host.now());
            for (int i = 0; i < baselines.size(); i++) {
                if (!memory.stores().get(i).isEmpty()) {
                    stores.add(StoreAudit.of(memory.stores().get(i), baselines.get(i)));
                }
            }
            notices.addAll(memory.notices());
            threads.addAll(Verdicts.of(memory, host.now()));
        });
        List<MemoryThread> orphans = new ArrayList<>(threads);
        orphans.removeIf(thread -> !thread.references().isEmpty() || thread.verdict() == Verdict.PENDING);
        return new Audit(
                folders.config().memories().enabled(),
                folders.main().layout(),
                notices,
                Changer.isInterrupted(host),
                Injection.of(folders.main().file(Folder.SUMMARY)),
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
