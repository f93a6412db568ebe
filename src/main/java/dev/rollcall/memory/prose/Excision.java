package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Takes threads or notes out of {@code MEMORY.md} and the summary: their pointers, and the prose that only they support. */
public final class Excision {
    /** What is known of the sources that go and of those that stay. */
    public interface Sources {
        default boolean goes(String threadId) {
            return false;
        }

        /** The thread that a pointer leads to, or empty. */
        default String threadOf(Pointer pointer) {
            return "";
        }

        /** Whether a line names a source that goes, by id or by file. */
        boolean namesGoing(Line line);

        List<Document> goingTexts();

        /** The other threads' texts and the notes. */
        List<Document> stayingTexts();
    }

    public record Result(Document handbook, Document summary) {}

    private final Sources sources;

    private Excision(Sources sources) {
        this.sources = sources;
    }

    public static Result of(Document handbook, Document summary, Sources sources) {
        Excision excision = new Excision(sources);
        Draft handbookDraft = excision.withoutPointers(handbook);
        Draft summaryDraft = excision.withoutPointers(summary);
        if (handbookDraft.finish().equals(handbook)
                && summaryDraft.finish().equals(summary)
                && !excision.saysAny(summary)) {
            return new Result(handbook, summary);
        }
        Evidence evidence = new Evidence(sources.goingTexts(), sources::stayingTexts);
        for (Section group : handbook.outline().groups()) {
            cutGroup(group, handbookDraft, evidence);
        }
        dropLostProjects(handbook, handbookDraft);
        Document left = handbookDraft.removeEmptied(2).finish();
        List<Document> going = new ArrayList<>(sources.goingTexts());
        going.add(removedPart(handbook, handbookDraft));
        cutStatements(summary, summaryDraft, new Evidence(going, () -> {
            List<Document> staying = new ArrayList<>(sources.stayingTexts());
            staying.add(left);
            return staying;
        }));
        new IndexExcision(handbook, handbookDraft, going).cut(summary, summaryDraft);
        return new Result(left, summaryDraft.removeEmptied(3).finish());
    }

    private boolean saysAny(Document summary) {
        Evidence evidence = new Evidence(sources.goingTexts(), sources::stayingTexts);
        return Statement.in(summary).stream().anyMatch(statement -> evidence.isWordedByGoing(statement.wording()));
    }

    /** A pointer to another thread that merely carries the id of one that goes is put right. */
    private Draft withoutPointers(Document document) {
        Draft draft = document.edit();
        Set<Integer> othersPointers = new HashSet<>();
        Set<Integer> theirPointers = new HashSet<>();
        for (Pointer pointer : Pointer.in(document)) {
            String thread = sources.threadOf(pointer);
            (sources.goes(thread) ? theirPointers : othersPointers)
                    .add(pointer.line().index());
            if (!sources.goes(thread)) {
                draft.replace(pointer.line(), corrected(pointer, draft.source(pointer.line()), thread));
            }
        }
        Predicate<Line> theirs = line -> theirPointers.contains(line.index())
                || (!othersPointers.contains(line.index()) && sources.namesGoing(line));

        for (Item item : document.outline().items()) {
            if (theirs.test(item.head())) {
                draft.remove(item);
            }
        }
        for (Line line : document.lines()) {
            if (theirs.test(line) && !line.source().startsWith("#")) {
                draft.remove(line.index(), line.index() + 1);
            }
        }
        return draft;
    }

    private String corrected(Pointer pointer, String source, String thread) {
        String claimed = pointer.claimedThread();
        String fixed = sources.goes(claimed)
                ? source.replace(Pointer.THREAD_ID + "=" + claimed, Pointer.THREAD_ID + "=" + thread)
                : source;
        boolean wrongPath =
                ThreadIds.in(Pointer.detail(fixed, "rollout_path")).stream().anyMatch(sources::goes);
        return wrongPath ? Pointer.without(fixed, "rollout_path") : fixed;
    }

    private static void cutGroup(Section group, Draft draft, Evidence evidence) {
        Set<Integer> gone = new HashSet<>();
        Set<Integer> weakened = new HashSet<>();
        for (Section task : group.tasks()) {
            List<Item> pointers = task.items().stream()
                    .filter(item ->
                            item.section().isPointers() || item.head().source().contains(Pointer.FOLDER))
                    .toList();
            long removed = pointers.stream()
                    .filter(item -> draft.isRemoved(item.first()))
                    .count();
            if (removed > 0) {
                (removed == pointers.size() ? gone : weakened).add(task.taskNumber());
            }
            if (removed > 0 && removed == pointers.size()) {
                draft.remove(task.first(), task.end());
            }
        }
        if (gone.isEmpty() && weakened.isEmpty()) {
            return;
        }
        boolean whole = group.tasks().stream().allMatch(task -> draft.isRemoved(task.first()));
        for (Item item : group.items()) {
            if (item.isStatement() && !draft.isRemoved(item.first())) {
                Marks marks = Marks.of(item.text());
                List<Integer> left = marks.tasks().stream()
                        .filter(task -> !gone.contains(task))
                        .toList();
                boolean unsupported;
                if (whole || (left.isEmpty() && !marks.tasks().isEmpty())) {
                    // Its own tags no longer speak for a bullet that was merged, or that never had any.
                    boolean untraced = marks.tasks().isEmpty() || !marks.also().isEmpty();
                    unsupported = !(untraced && evidence.stayingSupports(Wording.of(item.text())));
                } else {
                    unsupported = weakened.containsAll(left) && evidence.onlyGoingSupports(Wording.of(item.text()));
                }
                if (unsupported && !marks.noted()) {
                    draft.remove(item);
                } else {
                    remark(item, draft, gone::contains, project -> false);
                }
            }
        }
        if (whole && group.items().stream().allMatch(item -> draft.isRemoved(item.first()))) {
            draft.remove(group.first(), group.end());
        }
    }

    private static void dropLostProjects(Document handbook, Draft draft) {
        Set<String> lost = new HashSet<>();
        Set<String> left = new HashSet<>();
        for (Section group : handbook.outline().groups()) {
            (draft.isRemoved(group.first()) ? lost : left)
                    .addAll(List.of(Marks.label(group.project()), Marks.label(group.title())));
        }
        lost.removeAll(left);
        for (Item item : handbook.outline().items()) {
            remark(item, draft, task -> false, lost::contains);
        }
    }

    private static void remark(Item item, Draft draft, Predicate<Integer> goneTask, Predicate<String> goneProject) {
        for (Line line : item.lines()) {
            Marks marks = Marks.of(draft.source(line));
            Marks left = new Marks(
                    marks.words(),
                    marks.tasks().stream().filter(goneTask.negate()).toList(),
                    marks.also().stream().filter(goneProject.negate()).toList(),
                    marks.noted());
            if (!left.equals(marks)) {
                draft.replace(line, left.render());
            }
        }
    }

    /** A rule that others support too stays, unless it is in the words of those that go and is there in other words. */
    private static void cutStatements(Document summary, Draft draft, Evidence evidence) {
        List<Statement> statements = Statement.in(summary);
        for (Statement statement : statements) {
            Wording wording = statement.wording();
            boolean restated = statements.stream()
                    .anyMatch(other -> other.item().first() != statement.item().first()
                            && !draft.isRemoved(other.item().first())
                            && wording.likeness(other.wording()) >= Wording.ALIKE
                            && wording.difference(other.wording()).isEmpty());
            if (!statement.marks().noted()
                    && (restated ? evidence.isWordedByGoing(wording) : evidence.onlyGoingSupports(wording))) {
                draft.remove(statement.item());
            }
        }
    }

    private static Document removedPart(Document document, Draft draft) {
        Draft part = document.edit();
        for (Line line : document.lines()) {
            if (!draft.isRemoved(line.index())) {
                part.remove(line.index(), line.index() + 1);
            }
        }
        return part.finish();
    }
}
