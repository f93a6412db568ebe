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

        /** The texts of the other threads that ran in the same folders, which are far fewer to read. */
        default List<Document> neighbouringTexts() {
            return List.of();
        }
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
        if (sources.goingTexts().isEmpty()
                && handbookDraft.finish().equals(handbook)
                && summaryDraft.finish().equals(summary)) {
            return new Result(handbook, summary);
        }
        new GroupExcision(
                        handbook,
                        handbookDraft,
                        new Evidence(sources.goingTexts(), sources::stayingTexts),
                        new Evidence(List.of(), sources::neighbouringTexts))
                .cut();
        Document left = handbookDraft.removeEmptied(2).finish();
        List<Document> going = new ArrayList<>(sources.goingTexts());
        going.add(removedPart(handbook, handbookDraft));
        Evidence evidence = new Evidence(going, () -> {
            List<Document> staying = new ArrayList<>(sources.stayingTexts());
            staying.add(left);
            return staying;
        });
        cutStatements(summary, summaryDraft, evidence);
        cutSentences(summary, summaryDraft, evidence);
        new IndexExcision(handbook, handbookDraft, going).cut(summary, summaryDraft);
        return new Result(left, summaryDraft.removeEmptied(3).finish());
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

    /** A rule that others support too stays, unless it is in the words of those that go and is there in other words. */
    private static void cutStatements(Document summary, Draft draft, Evidence evidence) {
        List<Statement> statements = Statement.in(summary);
        for (Statement statement : statements) {
            Wording wording = statement.wording();
            boolean restated = statements.stream()
                    .anyMatch(other -> other.item().first() != statement.item().first()
                            && !draft.isRemoved(other.item().first())
                            && wording.isSameRule(other.wording()));
            if (!statement.marks().noted()
                    && (restated ? evidence.isWordedByGoing(wording) : evidence.onlyGoingSupports(wording))) {
                draft.remove(statement.item());
            }
        }
    }

    /** The user's profile is running text. */
    private static void cutSentences(Document summary, Draft draft, Evidence evidence) {
        for (Section section : summary.outline().sections()) {
            for (Line line : section.level() > 0 ? section.prose() : List.<Line>of()) {
                draft.removeClauses(
                        line,
                        0,
                        "(?<=[.!?] |[。！？])",
                        sentence -> !sentence.contains(Marks.NOTE) && evidence.onlyGoingSupports(Wording.of(sentence)));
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
