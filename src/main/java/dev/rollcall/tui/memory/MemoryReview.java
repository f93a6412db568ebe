package dev.rollcall.tui.memory;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.change.ApplyPlan;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Confirm;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.part.Scroller;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A change to memory under review: its parts, each of which can be left out, over the diff of those that are in. */
public final class MemoryReview implements View {
    public static final Keymap<MemoryReview> KEYS = Keymap.of("Reviewing a change to memory", MemoryReview.class)
            .on("Enter", "go on", "Confirm the change", MemoryReview::confirm)
            .on("Space", "in/out", "Leave this part out, or take it in again", MemoryReview::toggle)
            .on("J", "diff down", "Scroll the diff down", review -> review.diff.move(review.diff.page()))
            .on("K", "diff up", "Scroll the diff up", review -> review.diff.move(-review.diff.page()));

    /** A thread or a group of duplicates, by the name that the command line knows it by. */
    record Part(String name, String label, String note) {}

    private final App app;
    private final String verb;
    private final String word;
    private final List<Styled> notes;
    private final Runnable done;
    private final Rows<Part> parts = new Rows<>(Part::name, Part::label);
    private final Scroller diff = new Scroller();
    private Consumer<List<String>> planner = names -> {};
    private @Nullable Plan plan;
    private List<Styled> lines = List.of();
    private String savings = "";

    /** Makes a review for a {@code memory} verb. A word must be typed to confirm, unless it is empty. */
    MemoryReview(App app, String verb, String word, List<Part> all, List<Styled> notes, Runnable done) {
        this.app = app;
        this.verb = verb;
        this.word = word;
        this.notes = notes;
        this.done = done;
        parts.set(all);
        all.forEach(part -> parts.mark(part, true));
    }

    /** The planner is given the names of the parts that are in, and answers through {@link #planned}. */
    void open(Consumer<List<String>> plans) {
        planner = plans;
        app.open(this);
        replan();
    }

    private List<String> chosen() {
        return parts.marked().stream().map(Part::name).toList();
    }

    private void toggle() {
        parts.toggleMark();
        replan();
    }

    private void replan() {
        plan = null;
        savings = chosen().isEmpty() ? "Nothing is marked." : "...";
        if (chosen().isEmpty()) {
            diff.set(notes);
        } else {
            planner.accept(chosen());
        }
    }

    void planned(List<String> names, Plan result) {
        if (names.equals(chosen())) {
            plan = result;
            savings = "The " + result.description() + " " + result.savings() + ".";
            lines = Styled.diff(result.diff());
            diff.set(Stream.concat(lines.stream(), notes.stream()).toList());
        }
    }

    void failed(Problem problem) {
        savings = "It cannot be done.";
        diff.set(Styled.lines(problem.getMessage(), Style.BAD));
    }

    private void confirm() {
        Plan ready = plan;
        if (ready == null) {
            throw Problem.usage(savings.equals("...") ? "The diff is not ready yet." : savings);
        }
        List<String> command =
                Stream.concat(Stream.of("memory", verb), chosen().stream()).toList();
        List<Styled> question = new ArrayList<>(List.of(Styled.of(savings, Style.STRONG)));
        question.addAll(word.isEmpty() ? List.of() : notes);
        question.addAll(lines);
        app.open(new Confirm(app, title(), question, word, () -> {
            app.close(this);
            app.run(new ApplyPlan(ready))
                    .shown("Changing memory")
                    .logged(command)
                    .then(applied -> {
                        done.run();
                        app.say("Done: the " + ready.description() + " " + ready.savings() + ". u undoes it.");
                    });
        }));
    }

    @Override
    public String title() {
        return "Memory: " + verb;
    }

    @Override
    public String status() {
        return (parts.status() + " " + diff.status()).strip();
    }

    @Override
    public void draw(Canvas canvas) {
        int height = Math.min(parts.shown().size(), Math.max(1, canvas.height() / 3));
        parts.draw(
                canvas.rows(0, height),
                Styled.EMPTY,
                part -> Styled.EMPTY
                        .label(part.label(), canvas.width(), parts.labelStyle(part, Style.PLAIN))
                        .add("  ")
                        .rest(part.note(), canvas.width() - Rows.GUTTER, Style.FAINT));
        canvas.line(height, Styled.of(savings, Style.HEADING));
        diff.draw(canvas.below(height + 1));
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(parts);
    }
}
