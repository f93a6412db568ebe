package dev.rollcall.memory;

import dev.rollcall.memory.layers.Layout;
import dev.rollcall.memory.prose.Injection;
import java.util.List;

/**
 * The state of a Codex home's memory.
 *
 * @param notices what to know first, such as that memory is off
 * @param injection what a new thread receives from the store that Codex reads, when memory is on
 * @param interrupted whether a change was cut short; the next command that changes memory finishes it
 * @param orphans the consolidated threads that nothing refers to
 */
public record Audit(
        boolean enabled,
        Layout version,
        List<String> notices,
        boolean interrupted,
        Injection injection,
        List<StoreAudit> stores,
        List<MemoryThread> threads,
        List<MemoryThread> orphans,
        List<MemoryThread> leastUsed,
        List<DuplicateGroup> duplicates,
        List<Conflict> conflicts) {}
