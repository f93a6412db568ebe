package dev.rollcall.memory;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.layers.Memory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Plans a trim. It sets no tombstone: a trimmed thread stays gone, but new work in it can be remembered.
 *
 * @param threads those to remove, each by id, prefix, slug or summary file; none for the safe candidates
 */
public record PlanTrim(List<String> threads) implements Command<PlanTrim.Trim> {
    public static final PlanTrim SAFE = new PlanTrim(List.of());

    /** The threads that the plan deletes, those that it leaves for the user to review, and those marked keep. */
    public record Trim(Plan plan, List<MemoryThread> deleted, List<MemoryThread> review, List<MemoryThread> keep) {}

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Trim run(Job job) throws IOException {
        Memory memory = Memory.read(job.host());
        memory.notices().forEach(job::warn);
        Set<String> named = new HashSet<>();
        for (String name : threads) {
            named.add(ThreadNames.resolve(name, memory, Set.of()).orElseThrow(() -> ThreadNames.unknown(name)));
        }
        List<MemoryThread> deleted = new ArrayList<>();
        List<MemoryThread> review = new ArrayList<>();
        List<MemoryThread> keep = new ArrayList<>();
        for (MemoryThread thread : Verdicts.of(memory, job.host().now(), new Sessions(job)::ranNoCommand)) {
            if (named.isEmpty() ? thread.verdict() == Verdict.SAFE : named.contains(thread.id())) {
                deleted.add(trimmable(thread));
            } else if (thread.verdict() == Verdict.REVIEW || thread.verdict() == Verdict.KEEP) {
                (thread.verdict() == Verdict.REVIEW ? review : keep).add(thread);
            }
        }
        return new Trim(Removal.trim(memory, MemoryThread.ids(deleted)), deleted, review, keep);
    }

    private static MemoryThread trimmable(MemoryThread thread) {
        if (thread.verdict() == Verdict.PENDING
                || requireNonNullElse(thread.usage(), 0) >= Verdicts.KEPT_FROM_CITATIONS) {
            throw Problem.refused("A trim leaves \"" + thread.label() + "\" alone: "
                            + String.join(", ", thread.reasons()) + ".")
                    .next("To remove it all the same: rollcall memory forget " + thread.id());
        }
        return thread;
    }
}
