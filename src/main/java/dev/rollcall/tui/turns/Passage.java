package dev.rollcall.tui.turns;

import dev.rollcall.session.Action;
import dev.rollcall.session.Markdown;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Page;
import dev.rollcall.session.Step;
import dev.rollcall.text.Caseless;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * One step of a turn, as the transcript shows it.
 *
 * @param head the lines that always show
 * @param body output or a diff, which can be folded; it is split into lines only when it shows
 * @param failed whether its end matters more than its start
 * @param deed how many steps other than reasoning come before its own, which is how a search hit names it
 */
record Passage(List<Styled> head, String body, boolean diff, boolean failed, int deed) {
    private static final String INDENT = "    ";
    private static final int FOLDED_OUTPUT = 3;
    private static final int FOLDED_DIFF = 24;
    private static final int FOLDED_WIDTH = 200;

    private Passage(List<Styled> head, String body, boolean diff, boolean failed) {
        this(head, body, diff, failed, -1);
    }

    static List<Passage> of(Page page) {
        List<Passage> passages = new ArrayList<>();
        int deeds = 0;
        for (Step step : page.steps()) {
            int first = passages.size();
            switch (step) {
                case Step.Prompt prompt -> passages.add(said("You", Style.HEADING, prompt.text(), Style.STRONG));
                case Step.Answer answer -> passages.add(said("Codex", Style.HEADING, answer.text(), Style.PLAIN));
                case Step.Mail mail ->
                    passages.add(
                            said(mail.author() + " → " + mail.recipient(), Style.HEADING, mail.text(), Style.PLAIN));
                case Step.Thought thought -> passages.add(note(thought.text().replace("**", ""), Style.FAINT));
                case Step.Call call -> addCall(call, page.outcome(call), passages);
                case Step.Compaction _ -> passages.add(note("The context was compacted here.", Style.WARN));
            }
            int deed = step instanceof Step.Thought ? -1 : deeds++;
            passages.subList(first, passages.size())
                    .replaceAll(each -> new Passage(each.head, each.body, each.diff, each.failed, deed));
        }
        if (page.aborted()) {
            passages.add(note("Interrupted.", Style.WARN));
        }
        return passages;
    }

    private static Passage said(String speaker, Style label, String text, Style style) {
        List<Styled> lines = new ArrayList<>(List.of(Styled.of(speaker, label)));
        lines.addAll(indented("  ", Styled.lines(text, style)));
        return new Passage(lines, "", false, false);
    }

    private static Passage note(String text, Style style) {
        return new Passage(indented("  ", Styled.lines(text, style)), "", false, false);
    }

    private static void addCall(Step.Call call, Outcome outcome, List<Passage> passages) {
        boolean outputShown = false;
        for (Action action : outcome.actions()) {
            switch (action) {
                case Action.Run run -> {
                    boolean failed = run.exitCode() != null && run.exitCode() != 0;
                    passages.add(tool(
                            "$ " + run.command(),
                            run.exitCode() == null ? "" : "exit " + run.exitCode(),
                            failed,
                            run.output().text(),
                            false));
                    outputShown |= run.output().exists();
                }
                case Action.Edit edit -> {
                    String diff = String.join("\n", Markdown.diff(edit.patch()));
                    passages.add(tool(
                            "patch " + String.join(", ", edit.patch().paths()),
                            edit.applied() ? "" : "failed",
                            !edit.applied(),
                            diff,
                            true));
                    outputShown |= edit.applied();
                }
                case Action.Plan plan -> {
                    StringJoiner tasks = new StringJoiner("\n");
                    plan.tasks()
                            .forEach(task ->
                                    tasks.add((task.status().equals("completed") ? "[x] " : "[ ] ") + task.text()));
                    passages.add(note(tasks.toString(), Style.PLAIN));
                    outputShown = true;
                }
            }
        }
        if (!outputShown || (outcome.result().failed() && outcome.result().exitCode() == null)) {
            int images = outcome.result().images().size();
            String what = call.tool() + (outcome.actions().isEmpty() ? " " + call.input() : " output");
            String end = outcome.failed() ? "failed" : images > 0 ? Units.count(images, "image") : "";
            passages.add(
                    tool(what, end, outcome.failed(), outcome.result().text().text(), false));
        }
    }

    /** What was run goes in the head if it is short, and otherwise starts the body. */
    private static Passage tool(String what, String end, boolean failed, String output, boolean diff) {
        boolean brief = what.length() <= FOLDED_WIDTH && what.strip().indexOf('\n') < 0;
        Styled head = Styled.of("  ")
                .add(
                        Cells.cut(
                                what.substring(0, Math.min(what.length(), 2 * FOLDED_WIDTH)),
                                brief ? 2 * FOLDED_WIDTH : 60),
                        Style.ACCENT);
        head = end.isEmpty() ? head : head.add(" ").add("[" + end + "]", failed ? Style.BAD : Style.GOOD);
        return new Passage(List.of(head), ((brief ? "" : what + "\n") + output).stripTrailing(), diff, failed);
    }

    boolean contains(String words) {
        return Caseless.find(body, words, 0) >= 0
                || head.stream().anyMatch(line -> Caseless.find(line.text(), words, 0) >= 0);
    }

    /** Whether folding it hides anything. */
    boolean canFold() {
        List<String> start = body.lines().limit(foldedLines() + 1L).toList();
        return start.size() > foldedLines() || start.stream().anyMatch(line -> line.length() > FOLDED_WIDTH);
    }

    private int foldedLines() {
        return diff ? FOLDED_DIFF : FOLDED_OUTPUT;
    }

    List<Styled> lines(boolean unfolded) {
        List<Styled> lines = new ArrayList<>(head);
        if (body.isEmpty()) {
            return lines;
        }
        List<String> all = body.lines().toList();
        int kept = unfolded ? all.size() : Math.min(all.size(), foldedLines());
        boolean tail = failed && !diff;
        StringJoiner shown = new StringJoiner("\n");
        for (String line : tail ? all.subList(all.size() - kept, all.size()) : all.subList(0, kept)) {
            shown.add(unfolded || line.length() <= FOLDED_WIDTH ? line : Cells.take(line, FOLDED_WIDTH / 2) + "...");
        }
        lines.addAll(
                indented(INDENT, diff ? Styled.diff(shown.toString()) : Styled.lines(shown.toString(), Style.PLAIN)));
        if (kept < all.size()) {
            lines.add(
                    tail ? head.size() : lines.size(),
                    Styled.of(INDENT + "▸ " + Units.count(all.size() - kept, "more line"), Style.FAINT));
        }
        return lines;
    }

    private static List<Styled> indented(String indent, List<Styled> lines) {
        Styled margin = Styled.of(indent);
        return lines.stream().map(margin::add).toList();
    }
}
