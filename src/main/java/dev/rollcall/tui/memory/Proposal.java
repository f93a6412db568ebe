package dev.rollcall.tui.memory;

import dev.rollcall.memory.change.ApplyPlan;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.prose.Quote;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Confirm;
import dev.rollcall.tui.app.Pager;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A planned change to memory, to show and, once the user agrees, to make.
 *
 * @param command the command line that does the same, after {@code memory}
 */
record Proposal(List<String> command, Plan plan, String savings, List<Styled> diff) {
    static Proposal of(List<String> command, Plan plan) {
        return new Proposal(command, plan, plan.savings(), Styled.diff(plan.diff()));
    }

    static List<Styled> conflict(String heading, Quote... quotes) {
        List<Styled> lines = new ArrayList<>(List.of(Styled.of(heading, Style.WARN)));
        for (Quote quote : quotes) {
            lines.add(Styled.of("  " + quote.place() + " ", Style.ACCENT).add(quote.text()));
        }
        return lines;
    }

    String summary() {
        return plan.isEmpty() ? "Nothing to do." : "The " + plan.description() + " " + savings + ".";
    }

    void confirm(App app, List<Styled> notes) {
        confirm(app, notes, "", () -> {});
    }

    /** A word must be typed to confirm, unless it is empty. */
    void confirm(App app, List<Styled> notes, String word, Runnable agreed) {
        if (plan.isEmpty() && notes.isEmpty()) {
            app.say(summary());
            return;
        }
        List<Styled> question = new ArrayList<>(List.of(Styled.of(summary(), Style.STRONG)));
        question.addAll(notes);
        question.addAll(diff);
        String title = "Memory: " + command.getFirst();
        app.open(
                plan.isEmpty()
                        ? new Pager(app, title, question)
                        : new Confirm(app, title, question, word, () -> {
                            agreed.run();
                            apply(app);
                        }));
    }

    private void apply(App app) {
        String done = "Done, and u undoes it: the " + plan.description() + " " + savings + ".";
        app.run(new ApplyPlan(plan))
                .shown("Changing memory")
                .logged(Stream.concat(Stream.of("memory"), command.stream()).toList())
                .then(applied -> app.say(done));
    }
}
