package dev.rollcall.memory.prose;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes out of {@code MEMORY.md} the tasks that have lost their last pointer, and the bullets that rested on them. */
final class GroupExcision {
    private final Document handbook;
    private final List<Statement> statements;
    private final Draft draft;
    private final Evidence evidence;
    private final Evidence neighbours;

    /** The draft has the pointers removed already. */
    GroupExcision(Document handbook, Draft draft, Evidence evidence, Evidence neighbours) {
        this.neighbours = neighbours;
        this.handbook = handbook;
        this.statements = Statement.in(handbook);
        this.draft = draft;
        this.evidence = evidence;
    }

    void cut() {
        Set<String> lost = new HashSet<>();
        Set<String> left = new HashSet<>();
        for (Section group : handbook.outline().groups()) {
            cut(group);
            (draft.isRemoved(group.first()) ? lost : left).add(group.projectName());
        }
        lost.removeAll(left);
        for (Item item : lost.isEmpty() ? List.<Item>of() : handbook.outline().items()) {
            unmark(item, Set.of(), lost);
        }
    }

    private void cut(Section group) {
        Set<Integer> gone = new HashSet<>();
        Set<Integer> weakened = new HashSet<>();
        for (Section task : group.tasks()) {
            List<Item> pointers = task.items().stream()
                    .filter(item ->
                            item.section().isPointers() || item.head().source().contains(Pointer.FOLDER))
                    .toList();
            if (pointers.stream().anyMatch(this::isRemoved)) {
                boolean all = pointers.stream().allMatch(this::isRemoved);
                (all ? gone : weakened).add(task.taskNumber());
                draft.remove(task.first(), all ? task.end() : task.first());
            }
        }
        if (gone.isEmpty() && weakened.isEmpty()) {
            return;
        }
        boolean whole = group.tasks().stream().allMatch(task -> draft.isRemoved(task.first()));
        for (Item item : group.items()) {
            if (item.isStatement() && !isRemoved(item) && !isSupported(item, gone, weakened, whole)) {
                draft.remove(item);
            }
            unmark(item, gone, Set.of());
        }
        if (whole && group.items().stream().allMatch(this::isRemoved)) {
            draft.remove(group.first(), group.end());
        }
    }

    private boolean isSupported(Item item, Set<Integer> gone, Set<Integer> weakened, boolean wholeGroup) {
        Marks marks = Marks.of(item.text());
        List<Integer> left = without(marks.tasks(), gone);
        if (marks.noted()) {
            return true;
        }
        if (wholeGroup || (left.isEmpty() && !marks.tasks().isEmpty())) {
            Wording wording = Wording.of(item.text());
            if (marks.tasks().isEmpty() || !marks.also().isEmpty()) {
                return evidence.stayingSupports(wording);
            }
            // It may be all that a merge has left of another thread's rule.
            return neighbours.stayingRestates(wording)
                    && statements.stream()
                            .noneMatch(other -> other.item().first() != item.first()
                                    && !isRemoved(other.item())
                                    && other.wording().isSameRule(wording));
        }
        return !weakened.containsAll(left) || !evidence.onlyGoingSupports(Wording.of(item.text()));
    }

    private boolean isRemoved(Item item) {
        return draft.isRemoved(item.first());
    }

    private void unmark(Item item, Set<Integer> tasks, Set<String> projects) {
        for (Line line : item.lines()) {
            Marks marks = Marks.of(draft.source(line));
            if (!Collections.disjoint(marks.tasks(), tasks) || !Collections.disjoint(marks.also(), projects)) {
                draft.replace(
                        line,
                        new Marks(
                                        marks.words(),
                                        without(marks.tasks(), tasks),
                                        without(marks.also(), projects),
                                        marks.noted())
                                .render());
            }
        }
    }

    private static <T> List<T> without(List<T> all, Set<T> unwanted) {
        return all.stream().filter(each -> !unwanted.contains(each)).toList();
    }
}
