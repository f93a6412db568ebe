package dev.rollcall.memory;

import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.layers.Output;
import dev.rollcall.memory.layers.RolloutSummary;
import dev.rollcall.memory.layers.Store;
import dev.rollcall.memory.prose.Quote;
import dev.rollcall.text.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers what the layers of both stores say of each thread. */
final class Census {
    private Census() {}

    /** Every thread, in the order of their ids. None has a verdict yet but {@link Verdict#PENDING}. */
    static List<MemoryThread> of(Memory memory, Instant now) {
        List<MemoryThread> threads = new ArrayList<>();
        for (String id : memory.threadIds()) {
            threads.add(thread(memory, id, now));
        }
        return threads;
    }

    private static MemoryThread thread(Memory memory, String id, Instant now) {
        String slug = "";
        String title = "";
        String project = "";
        int usage = 0;
        boolean counted = true;
        boolean pending = false;
        Instant lastUsed = null;
        Instant updatedAt = null;
        int tokens = 0;
        List<String> references = new ArrayList<>();
        for (Store store : memory.stores()) {
            for (Quote quote : store.references().to(id)) {
                references.add(quote.place());
            }
            Output output = store.outputs().get(id);
            RolloutSummary summary = store.summaries().get(id);
            if (output == null && summary == null && !store.raw().threadIds().contains(id)) {
                continue;
            }
            RolloutSummary header = summary != null
                    ? summary
                    : RolloutSummary.of("", store.texts(id).getFirst().get());
            tokens = Math.max(tokens, header.tokens());
            title = title.isEmpty() ? header.title() : title;
            project = project.isEmpty() ? header.field("cwd") : project;
            slug = !slug.isEmpty() ? slug : output != null ? output.slug() : header.slug();
            counted &= output != null;
            if (output == null) {
                updatedAt = later(
                        updatedAt,
                        Times.parse(header.field("updated_at").replace("+00:00", ".000Z"))
                                .orElse(null));
            } else {
                // Usage is counted only in the store that is read, and the user may have switched.
                usage += output.usage();
                pending |= !output.consolidated();
                lastUsed = later(lastUsed, output.lastUsed());
                updatedAt = later(updatedAt, output.updatedAt());
            }
        }
        return new MemoryThread(
                id,
                slug,
                title,
                project,
                counted || usage > 0 ? usage : null,
                lastUsed,
                updatedAt,
                updatedAt == null
                        ? 0
                        : Math.max(0, Duration.between(updatedAt, now).toDays()),
                tokens,
                references,
                pending ? Verdict.PENDING : Verdict.KEEP,
                List.of());
    }

    private static @Nullable Instant later(@Nullable Instant a, @Nullable Instant b) {
        return a == null || (b != null && b.isAfter(a)) ? b : a;
    }
}
