package dev.rollcall.memory;

import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.prose.Neighbours;
import dev.rollcall.memory.prose.Wording;
import dev.rollcall.text.Units;
import java.io.File;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Decides which threads a trim removes, offers or keeps, and says why. */
final class Verdicts {
    static final int OLD_AFTER_DAYS = 14;
    static final int KEPT_FROM_CITATIONS = 20;

    private final Instant now;
    private final Map<String, MemoryThread> successors = new HashMap<>();
    private final Predicate<MemoryThread> ranNoCommand;

    private Verdicts(Instant now, Predicate<MemoryThread> ranNoCommand) {
        this.now = now;
        this.ranNoCommand = ranNoCommand;
    }

    /** Every thread with its verdict, as far as memory itself tells. */
    static List<MemoryThread> of(Memory memory, Instant now) {
        return of(memory, now, thread -> false);
    }

    static List<MemoryThread> of(Memory memory, Instant now, Predicate<MemoryThread> ranNoCommand) {
        List<MemoryThread> threads = Census.of(memory, now);
        Verdicts verdicts = new Verdicts(now, ranNoCommand);
        verdicts.findSuccessors(threads);
        threads.replaceAll(verdicts::judge);
        return threads;
    }

    /** A thread is superseded by a newer one in the same project whose title is alike, numbers aside. */
    private void findSuccessors(List<MemoryThread> threads) {
        List<Wording> titles = new ArrayList<>();
        for (MemoryThread thread : threads) {
            titles.add(Wording.of(thread.title().isEmpty() ? thread.slug().replace('_', ' ') : thread.title()));
        }
        new Neighbours(titles).each((earlier, later, likeness) -> {
            MemoryThread a = threads.get(earlier);
            MemoryThread b = threads.get(later);
            if (a.project().equals(b.project())
                    && a.updatedAt() != null
                    && b.updatedAt() != null
                    && !a.updatedAt().equals(b.updatedAt())) {
                boolean inOrder = a.updatedAt().isBefore(b.updatedAt());
                successors.put((inOrder ? a : b).id(), inOrder ? b : a);
            }
        });
    }

    private MemoryThread judge(MemoryThread thread) {
        Integer usage = thread.usage();
        if (thread.verdict() == Verdict.PENDING) {
            return thread.judged(Verdict.PENDING, List.of("not consolidated yet"));
        }
        if (usage != null && usage >= KEPT_FROM_CITATIONS) {
            return thread.judged(Verdict.KEEP, List.of("cited " + Units.count(usage, "time")));
        }
        if (!thread.references().isEmpty()) {
            List<String> stale = staleness(thread);
            return stale.isEmpty()
                    ? thread.judged(Verdict.KEEP, List.of("referenced"))
                    : thread.judged(Verdict.REVIEW, stale);
        }
        if (usage == null || usage > 0) {
            String why = usage == null ? "usage unknown" : "cited " + Units.count(usage, "time");
            return thread.judged(Verdict.REVIEW, List.of("unreferenced", why));
        }
        return isOld(thread)
                ? thread.judged(
                        Verdict.SAFE, List.of("unreferenced", "never cited", "older than " + OLD_AFTER_DAYS + " days"))
                : thread.judged(Verdict.KEEP, List.of("unreferenced", "not yet " + OLD_AFTER_DAYS + " days old"));
    }

    private List<String> staleness(MemoryThread thread) {
        List<String> reasons = new ArrayList<>();
        if (thread.usage() != null && thread.usage() == 0 && isOld(thread)) {
            reasons.add("never cited in " + thread.ageDays() + " days");
        }
        MemoryThread successor = successors.get(thread.id());
        if (successor != null) {
            reasons.add("superseded by \"" + successor.label() + "\"");
        }
        if (ranNoCommand.test(thread)) {
            reasons.add("no command ever ran");
        }
        // A thread without a row may come from another machine, whose folders this one never had.
        if (thread.usage() != null && thread.project().startsWith("/") && !new File(thread.project()).exists()) {
            reasons.add("project folder gone");
        }
        return reasons;
    }

    private boolean isOld(MemoryThread thread) {
        return thread.updatedAt() != null && thread.updatedAt().isBefore(now.minus(Duration.ofDays(OLD_AFTER_DAYS)));
    }
}
