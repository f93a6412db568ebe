package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The rules that one file states more than once, and those that look alike but disagree. */
public record Duplicates(List<Group> groups, List<Conflict> conflicts) {
    private static final int FEWEST_TERMS_IN_CONFLICT = 2;

    /** One rule in several wordings. Each repeat is compared with the kept one itself, never through a third. */
    public record Group(Statement kept, List<Statement> repeats) {}

    public record Conflict(Difference difference, Statement first, Statement second) {}

    public static Duplicates in(Document document) {
        List<Statement> statements = Statement.in(document);
        List<Wording> wordings = new ArrayList<>();
        for (Statement statement : statements) {
            wordings.add(statement.wording());
        }
        Neighbours neighbours = new Neighbours(wordings);
        BitSet repeated = new BitSet();
        List<Group> groups = groups(statements, neighbours, repeated);
        return new Duplicates(groups, conflicts(statements, neighbours, repeated));
    }

    private static List<Group> groups(List<Statement> statements, Neighbours neighbours, BitSet repeated) {
        Map<Integer, List<Integer>> absorbs = new TreeMap<>();
        double[] merit = new double[statements.size()];
        neighbours.each(true, repeated, (earlier, later, likeness) -> {
            if (statements
                    .get(earlier)
                    .wording()
                    .difference(statements.get(later).wording())
                    .isEmpty()) {
                for (int kept : new int[] {earlier, later}) {
                    int repeat = earlier + later - kept;
                    double gain = gain(statements.get(kept), statements.get(repeat));
                    if (gain > 0) {
                        merit[kept] += gain;
                        absorbs.computeIfAbsent(kept, key -> new ArrayList<>()).add(repeat);
                    }
                }
            }
        });
        List<Integer> candidates = new ArrayList<>(absorbs.keySet());
        candidates.sort((a, b) -> Double.compare(merit[b], merit[a]));
        Map<Integer, Group> groups = new TreeMap<>();
        for (int kept : candidates) {
            List<Statement> repeats = new ArrayList<>();
            for (int other : new TreeSet<>(absorbs.get(kept))) {
                if (!repeated.get(kept) && !repeated.get(other) && !groups.containsKey(other)) {
                    repeated.set(other);
                    repeats.add(statements.get(other));
                }
            }
            if (!repeats.isEmpty()) {
                groups.put(kept, new Group(statements.get(kept), repeats));
            }
        }
        return List.copyOf(groups.values());
    }

    /**
     * How well one wording stands for another, or 0 if it cannot. The user's own words win and are never dropped for
     * others; after that the fullest wording in the commonest language does.
     */
    private static double gain(Statement kept, Statement repeat) {
        boolean verbatim = kept.wording().isVerbatim(repeat.wording());
        if (!repeat.wording().yieldsTo(kept.wording())
                || (repeat.marks().noted() && !(verbatim && kept.marks().noted()))) {
            return 0;
        }
        return repeat.wording().coveredBy(kept.wording())
                * (kept.isUnspaced() == repeat.isUnspaced() ? 1 : 0.5)
                * (kept.marks().noted() ? 100 : 1);
    }

    /** Each rule is reported with the one earlier rule that it is most like. */
    private static List<Conflict> conflicts(List<Statement> statements, Neighbours neighbours, BitSet repeated) {
        Map<Integer, Conflict> conflicts = new TreeMap<>();
        double[] best = new double[statements.size()];
        neighbours.each(false, repeated, (earlier, later, likeness) -> {
            Statement first = statements.get(earlier);
            Statement second = statements.get(later);
            if (likeness > best[later] && canConflict(first)) {
                Optional<Difference> difference = first.wording().difference(second.wording());
                if (difference.isPresent()) {
                    best[later] = likeness;
                    conflicts.put(later, new Conflict(difference.get(), first, second));
                }
            }
        });
        return List.copyOf(conflicts.values());
    }

    /** Links to skills all look alike and lead to different paths. */
    private static boolean canConflict(Statement statement) {
        return statement.wording().terms().size() >= FEWEST_TERMS_IN_CONFLICT
                && !statement.marks().words().startsWith("Related skill");
    }

    /** The document with one wording left of each of these groups, marked with the tasks and projects of them all. */
    public static Document merge(Document document, List<Group> accepted) {
        Draft draft = document.edit();
        for (Group group : accepted) {
            Item kept = group.kept().item();
            Section home = kept.section().group();
            Marks marks = Marks.of(kept.last().source());
            Set<Integer> tasks = new TreeSet<>(marks.tasks());
            Set<String> also = new LinkedHashSet<>(marks.also());
            Item place = kept;
            for (Statement repeat : group.repeats()) {
                Section other = repeat.item().section().group();
                if (other.equals(home)) {
                    tasks.addAll(repeat.marks().tasks());
                } else if (!other.projectName().isEmpty()
                        && !other.projectName().equals(home.projectName())) {
                    also.add(other.projectName());
                }
                also.addAll(repeat.marks().also());
                // Outside a task group, as in the summary, the earliest place is the likeliest to be injected.
                place = home.level() == 0 && other.equals(home) && repeat.item().first() < place.first()
                        ? repeat.item()
                        : place;
            }
            Marks merged = new Marks(marks.words(), List.copyOf(tasks), List.copyOf(also), marks.noted());
            if (tasks.size() > marks.tasks().size()
                    || also.size() > marks.also().size()) {
                draft.replace(kept.last(), merged.render());
            }
            move(kept, place, draft);
            for (Statement repeat : group.repeats()) {
                if (repeat.item().first() != place.first()) {
                    draft.remove(repeat.item());
                }
            }
        }
        return draft.removeEmptied(document.outline().groups().isEmpty() ? 3 : 2)
                .finish();
    }

    private static void move(Item item, Item place, Draft draft) {
        if (item.first() != place.first()) {
            List<String> sources = new ArrayList<>();
            for (Line line : item.lines()) {
                sources.add(draft.source(line));
            }
            draft.insert(place.first(), sources)
                    .remove(place.first(), place.end())
                    .remove(item);
        }
    }
}
