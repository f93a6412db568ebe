package dev.rollcall.handoff.quote;

import dev.rollcall.handoff.bundle.Draft;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the model said in a session: its final answers, and its remarks in a turn that has none. */
final class Answers {
    private static final int KEPT = 200;
    private static final int LONGEST_LAST = 8_000;
    private static final int LONGEST_EARLIER = 1_500;
    private static final int ROOM = 12_000;
    private static final int MOST_QUOTES = 15;
    private static final int RECENT = 3;

    private record Answer(int turn, String text, boolean remark) {}

    /** Newest first. */
    private final Deque<Answer> answers = new ArrayDeque<>();

    void add(int turn, String text, boolean remark) {
        answers.addFirst(new Answer(turn, text, remark));
        if (answers.size() > KEPT) {
            answers.removeLast();
        }
    }

    /** The last words of each of the latest turns, and a few more of a turn that did not end. Newest first. */
    private List<Answer> closing() {
        List<Answer> closing = new ArrayList<>();
        for (Answer answer : answers) {
            Answer later = closing.isEmpty() ? null : closing.getLast();
            if (later == null
                    || later.turn != answer.turn
                    || (closing.getFirst().remark
                            && closing.getFirst().turn == answer.turn
                            && closing.size() < RECENT)) {
                closing.add(answer);
            }
        }
        return closing;
    }

    List<Draft.Progress> progress() {
        List<Draft.Progress> progress = new ArrayList<>();
        int used = 0;
        for (Answer answer : closing()) {
            if (used < ROOM && progress.size() < MOST_QUOTES) {
                String quote = Excerpt.of(answer.text, progress.isEmpty() ? LONGEST_LAST : LONGEST_EARLIER);
                used += quote.length();
                progress.add(
                        0,
                        new Draft.Progress(
                                (answer.remark ? "Said in turn " : "Answer in turn ") + answer.turn + ": " + quote,
                                Draft.Status.NOTED));
            }
        }
        return progress;
    }

    List<Draft.Decision> decisions() {
        List<Draft.Decision> decisions = new ArrayList<>();
        for (String quote : quotes(Cue.DECISION, answers)) {
            decisions.add(new Draft.Decision(quote, ""));
        }
        return decisions;
    }

    List<String> risks() {
        List<Answer> closing = closing();
        return quotes(Cue.RISK, closing.subList(0, Math.min(RECENT, closing.size())));
    }

    /** What the last answer leaves to do. An earlier answer's steps may have been done since, so they name their turn. */
    List<String> nextActions() {
        List<Answer> closing = closing();
        for (Answer answer : closing.subList(0, Math.min(RECENT, closing.size()))) {
            List<String> steps = quotes(Cue.NEXT, List.of(answer));
            if (!steps.isEmpty()) {
                steps.replaceAll(step -> answer.turn == closing.getFirst().turn
                        ? step
                        : "From turn " + answer.turn + ", perhaps done since: " + step);
                return steps;
            }
        }
        return List.of();
    }

    private static List<String> quotes(Cue cue, Collection<Answer> newestFirst) {
        List<String> quotes = new ArrayList<>();
        for (Iterator<Answer> each = newestFirst.iterator(); each.hasNext() && quotes.size() < MOST_QUOTES; ) {
            Set<String> found = new LinkedHashSet<>(cue.quotes(each.next().text));
            quotes.forEach(found::remove);
            quotes.addAll(0, found);
        }
        return quotes;
    }
}
