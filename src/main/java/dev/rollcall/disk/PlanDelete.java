package dev.rollcall.disk;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.clone.Note;
import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.layers.Store;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Choice;
import dev.rollcall.session.Family;
import dev.rollcall.session.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says what {@link DeleteSessions} would take away, and refuses as it would. Nothing is changed. */
public record PlanDelete(List<String> sessions) implements Command<Deletion> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Deletion run(Job job) throws IOException {
        return plan(new Choice(sessions, job), job);
    }

    static Deletion plan(Choice choice, Job job) throws IOException {
        List<Summary> doomed = choice.threads();
        Set<String> ids = new HashSet<>(doomed.stream().map(Summary::threadId).toList());
        List<Summary> staying = new ArrayList<>(choice.everyThread);
        staying.removeIf(thread -> ids.contains(thread.threadId()));
        checkForks(doomed, staying, choice.catalog);
        choice.check(doomed);
        Set<String> remembered = new HashSet<>();
        for (Store store : Memory.read(job.host()).stores()) {
            remembered.addAll(store.threadIds());
        }
        return new Deletion(
                Affected.all(choice.families.stream().map(Family::root).toList()),
                Affected.all(choice.families.stream()
                        .flatMap(family -> family.subagents().stream())
                        .toList()),
                doomed.stream().mapToLong(Summary::diskBytes).sum(),
                Affected.all(doomed.stream()
                        .filter(thread -> remembered.contains(thread.threadId()))
                        .toList()),
                Affected.all(maskedClones(ids, staying, choice.catalog, job)));
    }

    private static void checkForks(List<Summary> doomed, List<Summary> staying, Catalog catalog) {
        Map<String, Summary> byRollout = new HashMap<>();
        for (Summary thread : doomed) {
            catalog.files(thread.threadId()).forEach(file -> byRollout.put(file.rolloutId(), thread));
        }
        for (Summary fork : staying) {
            for (String rolloutId : catalog.bases(fork.threadId())) {
                Summary base = byRollout.get(rolloutId);
                if (base != null) {
                    throw Problem.refused(Choice.describe(base) + " cannot be deleted: its fork " + fork.threadId()
                                    + " depends on it for its history.")
                            .next("Delete the fork with it. To keep the fork's content, clone the fork first.");
                }
            }
        }
    }

    /** A clone of a masked clone looks its calls up in the first source too. */
    private static List<Summary> maskedClones(Set<String> doomed, List<Summary> staying, Catalog catalog, Job job) {
        Set<String> sources = new HashSet<>(doomed);
        List<Summary> clones = new ArrayList<>();
        for (int i = staying.size() - 1; i >= 0; i--) { // Oldest first.
            Summary thread = staying.get(i);
            if (sources.contains(thread.forkedFromId()) && isMasked(thread, catalog, job)) {
                sources.add(thread.threadId());
                clones.add(thread);
            }
        }
        return clones;
    }

    private static boolean isMasked(Summary thread, Catalog catalog, Job job) {
        try {
            return Note.isIn(catalog.open(thread, job.quiet()));
        } catch (IOException | Problem unreadable) {
            job.checkCancelled();
            return false;
        }
    }
}
