package dev.rollcall.memory.prose;

import dev.rollcall.memory.prose.Evidence.Witness;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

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

        default List<Supplier<Document>> goingTexts() {
            return List.of();
        }

        /** The texts of the threads that stay and ran in the same folders. */
        default List<Supplier<Document>> nearTexts() {
            return List.of();
        }

        /** The other texts that stay, notes included. */
        List<Supplier<Document>> farTexts();
    }

    public record Result(Document handbook, Document summary) {}

    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?] |[。！？])");

    private final Sources sources;

    private Excision(Sources sources) {
        this.sources = sources;
    }

    public static Result of(Document handbook, Document summary, Sources sources) {
        Excision excision = new Excision(sources);
        Draft handbookDraft = excision.withoutPointers(handbook);
        Draft summaryDraft = excision.withoutPointers(summary);
        List<Supplier<Document>> goingTexts = sources.goingTexts();
        if (goingTexts.isEmpty() && !handbookDraft.isEdited() && !summaryDraft.isEdited()) {
            return new Result(handbook, summary);
        }
        GroupExcision groups = new GroupExcision(handbook, handbookDraft);
        List<String> claims = claims(summary, summaryDraft);
        claims.addAll(groups.claims());
        Evidence evidence = new Evidence(claims);
        Witness going = evidence.in(goingTexts);
        Witness near = evidence.in(sources.nearTexts());
        Witness far = evidence.in(sources.farTexts());
        groups.cut(new Witnesses(List.of(going), List.of(near, far)), near);

        // The summary is written from MEMORY.md too, so each part of that bears witness.
        Document left = handbookDraft.removeEmptied(2).finish();
        Document removed = handbookDraft.removedPart();
        Witnesses witnesses =
                new Witnesses(List.of(going, evidence.in(removed)), List.of(evidence.in(left), near, far));
        cutStatements(summary, summaryDraft, witnesses);
        cutSentences(summary, summaryDraft, witnesses);
        new IndexExcision(handbook, handbookDraft, goingTexts, removed).cut(summary, summaryDraft);
        return new Result(left, summaryDraft.removeEmptied(3).finish());
    }

    /** A pointer to another thread that merely carries the id of one that goes is put right. */
    private Draft withoutPointers(Document document) {
        Draft draft = document.edit();
        BitSet othersPointers = new BitSet();
        BitSet theirs = new BitSet();
        for (Pointer pointer : Pointer.in(document)) {
            String thread = sources.threadOf(pointer);
            (sources.goes(thread) ? theirs : othersPointers).set(pointer.line().index());
            if (!sources.goes(thread)) {
                draft.replace(pointer.line(), corrected(pointer, draft.source(pointer.line()), thread));
            }
        }
        for (Line line : document.lines()) {
            if (!othersPointers.get(line.index()) && sources.namesGoing(line)) {
                theirs.set(line.index());
            }
        }

        for (Item item : document.outline().items()) {
            if (theirs.get(item.first())) {
                draft.remove(item);
            }
        }
        for (Line line : document.lines()) {
            if (theirs.get(line.index()) && !line.source().startsWith("#")) {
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
        for (String id : ThreadIds.in(Pointer.detail(fixed, "rollout_path"))) {
            if (sources.goes(id)) {
                return Pointer.without(fixed, "rollout_path");
            }
        }
        return fixed;
    }

    /** The summary's statements and sentences. */
    private static List<String> claims(Document summary, Draft draft) {
        List<String> claims = new ArrayList<>();
        for (Statement statement : Statement.in(summary)) {
            claims.add(statement.item().text());
        }
        for (Line line : runningText(summary)) {
            Collections.addAll(claims, SENTENCE_END.split(draft.source(line), -1));
        }
        return claims;
    }

    /** A rule that others support too stays, unless it is in the words of those that go and is there in other words. */
    private static void cutStatements(Document summary, Draft draft, Witnesses witnesses) {
        List<Statement> statements = Statement.in(summary);
        for (Statement statement : statements) {
            String claim = statement.item().text();
            if (!statement.marks().noted()
                    && witnesses.goingSupports(claim)
                    && (statement.isRestatedIn(statements, draft)
                            ? witnesses.isWordedByGoing(claim)
                            : !witnesses.stayingSupports(claim))) {
                draft.remove(statement.item());
            }
        }
    }

    private static void cutSentences(Document summary, Draft draft, Witnesses witnesses) {
        for (Line line : runningText(summary)) {
            draft.removeClauses(
                    line,
                    0,
                    SENTENCE_END,
                    sentence -> !Marks.of(sentence).noted() && witnesses.onlyGoingSupports(sentence));
        }
    }

    /** Such as the user's profile. */
    private static List<Line> runningText(Document summary) {
        List<Line> lines = new ArrayList<>();
        for (Section section : summary.outline().sections()) {
            lines.addAll(section.level() > 0 ? section.prose() : List.of());
        }
        return lines;
    }
}
