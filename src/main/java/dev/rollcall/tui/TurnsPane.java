package dev.rollcall.tui;

import dev.rollcall.bus.Problem;
import dev.rollcall.session.ListTurns;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Units;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The turns of the selected session, with the ones to pin or drop in a clone. */
final class TurnsPane implements Pane {
    static final Keymap<TurnsPane> KEYS = Keymap.of("Turns", TurnsPane.class)
            .on("Enter", "read", "Read the transcript from this turn", TurnsPane::read)
            .on(
                    "p",
                    "pin",
                    "Pin it, so that a clone keeps it whole",
                    pane -> pane.choose(pane.choices().pinned()))
            .on(
                    "d",
                    "drop",
                    "Drop it, so that a clone leaves it out",
                    pane -> pane.choose(pane.choices().dropped()))
            .on(
                    "/",
                    "filter",
                    "Filter by prompt, as you type",
                    pane -> Prompt.filter(pane.app, pane.rows.filter(), pane.rows::filter));

    private static final long NOTICEABLE = 16 << 20;

    /** The numbers of the turns that the user has pinned and dropped in one session. */
    record Choices(SortedSet<Integer> pinned, SortedSet<Integer> dropped) {}

    private final App app;
    private final Rows<ListTurns.Row> rows = new Rows<>(ListTurns.Row::number, ListTurns.Row::prompt);
    private final Map<String, Choices> choices = new HashMap<>();
    private @Nullable Summary summary;
    private @Nullable Session session;
    private String notice = "";
    private String estimate = "";
    private boolean readWhenOpen;
    private long costliest;

    TurnsPane(App app) {
        this.app = app;
    }

    @Override
    public void follow(Selection selected) {
        session = null;
        estimate = "";
        readWhenOpen = false;
        rows.filter("");
        rows.set(List.of());
        notice = "Reading...";
        app.pane(SessionsPane.class).summary(selected.id()).ifPresent(this::load);
    }

    /** Reads the session again if it has grown. */
    void relisted() {
        Summary shown = summary;
        if (shown != null && session != null) {
            app.pane(SessionsPane.class)
                    .summary(shown.threadId())
                    .filter(now -> now.fileSizeBytes() != shown.fileSizeBytes()
                            || !now.path().equals(shown.path()))
                    .ifPresent(this::load);
        }
    }

    private void load(Summary listed) {
        summary = listed;
        boolean watched = session == null
                && listed.fileSizeBytes() > NOTICEABLE
                && app.focused().equals(this);
        app.run(new OpenTurns(listed))
                .shown(watched ? "Reading" : "")
                .then(opened -> {
                    session = opened.session();
                    rows.set(opened.rows());
                    costliest = opened.rows().stream()
                            .mapToLong(ListTurns.Row::tokens)
                            .max()
                            .orElse(0);
                    notice = opened.rows().isEmpty() ? "It has no turns." : "";
                    estimate();
                    if (readWhenOpen && app.top().equals(this)) {
                        read();
                    }
                })
                .failed(problem -> notice = problem.getMessage());
    }

    /** Puts the cursor on a turn, if the pane shows that session. */
    void select(Selection of, int turn) {
        if (summary != null && summary.threadId().equals(of.id())) {
            rows.select(turn);
        }
    }

    Choices choices(String threadId) {
        return choices.computeIfAbsent(threadId, id -> new Choices(new TreeSet<>(), new TreeSet<>()));
    }

    private Choices choices() {
        return choices(app.selected().id());
    }

    private ListTurns.Row selectedTurn() {
        return rows.selected().orElseThrow(() -> Problem.usage("No turn is selected."));
    }

    private void read() {
        // Enter may be typed ahead of a large session's index.
        readWhenOpen = session == null;
        if (session != null) {
            TranscriptPage.open(app, app.selected(), session, selectedTurn().number(), "");
        }
    }

    private void choose(Set<Integer> turns) {
        int number = selectedTurn().number();
        boolean chosen = turns.contains(number);
        choices().pinned().remove(number);
        choices().dropped().remove(number);
        if (!chosen) {
            turns.add(number);
        }
        estimate();
    }

    private void estimate() {}

    @Override
    public String tab() {
        return "Turns";
    }

    @Override
    public String title() {
        return summary == null ? "Turns" : "Turns: " + summary.title();
    }

    @Override
    public String status() {
        return session == null ? "" : (estimate.isEmpty() ? "" : estimate + ", ") + rows.status();
    }

    @Override
    public void draw(Canvas canvas) {
        if (!notice.isEmpty() || summary == null) {
            canvas.padded().lines(Styled.lines(summary == null ? "No session is selected." : notice, Style.FAINT));
            return;
        }
        int width = canvas.width() - Rows.GUTTER;
        int bar = width < 60 ? 0 : 8;
        Choices chosen = choices(summary.threadId());
        Styled header = Styled.EMPTY
                .right("#", 4, Style.PLAIN)
                .right("TOKENS", 6, Style.PLAIN)
                .add(" ".repeat(bar))
                .right("CALLS", 6, Style.PLAIN)
                .add("PROMPT");
        rows.draw(canvas, header, turn -> {
            boolean dropped = chosen.dropped().contains(turn.number());
            return Styled.EMPTY
                    .right(Integer.toString(turn.number()), 4, Style.PLAIN)
                    .right(turn.compacted() ? "-" : Units.tokens(turn.tokens(), false), 6, Style.PLAIN)
                    .bar(turn.tokens(), costliest, bar, Style.ACCENT)
                    .right(Integer.toString(turn.calls()), 6, Style.PLAIN)
                    .add(chosen.pinned().contains(turn.number()) ? "[pin] " : "", Style.GOOD)
                    .add(dropped ? "[drop] " : "", Style.BAD)
                    .rest(turn.prompt(), width, dropped || turn.compacted() ? Style.FAINT : Style.PLAIN);
        });
    }

    @Override
    public Optional<Detail> detail(int width) {
        return rows.selected().map(turn -> {
            String facts = Units.age(turn.at(), app.lastPress()) + " ago, " + Units.bytes(turn.bytes()) + " on disk"
                    + (turn.compacted() ? ", compacted away" : "") + (turn.aborted() ? ", interrupted" : "");
            return new Detail("Turn " + turn.number() + ": " + facts, List.of(Styled.of(turn.prompt())));
        });
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(rows);
    }

    @Override
    public Optional<Selection> selection() {
        return app.pane(SessionsPane.class).selection();
    }

    @Override
    public boolean back() {
        return rows.back();
    }
}
