package dev.rollcall.tui.memory;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.part.Scroller;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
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
    private final Runnable agreed;
    private final Rows<Part> parts = new Rows<>(Part::name, Part::label);
    private final Scroller diff = new Scroller();
    private Consumer<List<String>> planner = names -> {};
    private @Nullable Proposal proposal;
    private String savings = "";

    /** Makes a review for a {@code memory} verb. A word must be typed to confirm, unless it is empty. */
    MemoryReview(App app, String verb, String word, List<Part> all, List<Styled> notes, Runnable agreed) {
        this.app = app;
        this.verb = verb;
        this.word = word;
        this.notes = notes;
        this.agreed = agreed;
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
        proposal = null;
        savings = chosen().isEmpty() ? "Nothing is marked." : "...";
        if (chosen().isEmpty()) {
            diff.set(notes);
        } else {
            planner.accept(chosen());
        }
    }

    void planned(List<String> names, Plan result) {
        if (names.equals(chosen())) {
            proposal =
                    Proposal.of(Stream.concat(Stream.of(verb), names.stream()).toList(), result);
            savings = proposal.summary();
            diff.set(Stream.concat(proposal.diff().stream(), notes.stream()).toList());
        }
    }

    void failed(Problem problem) {
        savings = "It cannot be done.";
        diff.set(Styled.lines(problem.getMessage(), Style.BAD));
    }

    private void confirm() {
        if (proposal == null) {
            throw Problem.usage(savings.equals("...") ? "The diff is not ready yet." : savings);
        }
        proposal.confirm(app, word.isEmpty() ? List.of() : notes, word, () -> {
            app.close(this);
            agreed.run();
        });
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
