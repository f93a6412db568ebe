package dev.rollcall.memory.prose;

import dev.rollcall.memory.prose.Evidence.Witness;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes out of {@code MEMORY.md} the tasks that have lost their last pointer, and the bullets that rested on them. */
final class GroupExcision {
    /** A group with tasks that have lost all of their pointers, or some. It is hit whole if every task has gone. */
    private record Hit(Section group, Set<Integer> gone, Set<Integer> weakened, boolean whole) {}

    private final Document handbook;
    private final Draft draft;
    private final List<Hit> hits = new ArrayList<>();
    private @Nullable List<Statement> statements;

    /** The draft has the pointers removed already. */
    GroupExcision(Document handbook, Draft draft) {
        this.handbook = handbook;
        this.draft = draft;
        for (Section group : handbook.outline().groups()) {
            cutTasks(group);
        }
    }

    private void cutTasks(Section group) {
        Set<Integer> gone = new HashSet<>();
        Set<Integer> weakened = new HashSet<>();
        for (Section task : group.tasks()) {
            boolean lost = false;
            boolean kept = false;
            for (Item item : task.items()) {
                if (item.section().isPointers() || item.head().source().contains(Pointer.FOLDER)) {
                    lost |= isRemoved(item);
                    kept |= !isRemoved(item);
                }
            }
            if (lost) {
                (kept ? weakened : gone).add(task.taskNumber());
                draft.remove(task.first(), kept ? task.first() : task.end());
            }
        }
        if (!gone.isEmpty() || !weakened.isEmpty()) {
            hits.add(new Hit(group, gone, weakened, draft.removesAll(group.tasks())));
        }
    }

    /** The statements that may have lost their support. */
    List<String> claims() {
        List<String> claims = new ArrayList<>();
        for (Hit hit : hits) {
            for (Item item : hit.group().items()) {
                if (item.isStatement() && isInDoubt(Marks.of(item.text()), hit)) {
                    claims.add(item.text());
                }
            }
        }
        return claims;
    }

    private static boolean isInDoubt(Marks marks, Hit hit) {
        return !marks.noted() && (hit.whole() || hit.weakened().containsAll(without(marks.tasks(), hit.gone())));
    }

    /** The neighbours are the threads that stay and ran in the same folders as those that go. */
    void cut(Witnesses witnesses, Witness neighbours) {
        for (Hit hit : hits) {
            cut(hit, witnesses, neighbours);
        }
        Set<String> lost = new HashSet<>();
        Set<String> left = new HashSet<>();
        for (Section group : handbook.outline().groups()) {
            (draft.isRemoved(group.first()) ? lost : left).add(group.projectName());
        }
        lost.removeAll(left);
        for (Item item : lost.isEmpty() ? List.<Item>of() : handbook.outline().items()) {
            unmark(item, Set.of(), lost);
        }
    }

    private void cut(Hit hit, Witnesses witnesses, Witness neighbours) {
        Section group = hit.group();
        boolean emptied = hit.whole();
        for (Item item : group.items()) {
            if (item.isStatement() && !isRemoved(item) && !isSupported(item, hit, witnesses, neighbours)) {
                draft.remove(item);
            }
            unmark(item, hit.gone(), Set.of());
            emptied &= isRemoved(item);
        }
        if (emptied) {
            draft.remove(group.first(), group.end());
        }
    }

    private boolean isSupported(Item item, Hit hit, Witnesses witnesses, Witness neighbours) {
        Statement statement = new Statement(item);
        Marks marks = statement.marks();
        if (!isInDoubt(marks, hit)) {
            return true;
        }
        if (hit.whole() || (!marks.tasks().isEmpty() && hit.gone().containsAll(marks.tasks()))) {
            if (marks.tasks().isEmpty() || !marks.also().isEmpty()) {
                return witnesses.stayingSupports(item.text());
            }
            // It may be all that a merge has left of another thread's rule.
            return neighbours.restates(item.text()) && !statement.isRestatedIn(statements(), draft);
        }
        return !witnesses.onlyGoingSupports(item.text());
    }

    private List<Statement> statements() {
        if (statements == null) {
            statements = Statement.in(handbook);
        }
        return statements;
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
        List<T> left = new ArrayList<>(all);
        left.removeAll(unwanted);
        return left;
    }
}
