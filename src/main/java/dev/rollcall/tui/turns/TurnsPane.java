package dev.rollcall.tui.turns;

import dev.rollcall.bus.Problem;
import dev.rollcall.clone.CloneSource;
import dev.rollcall.clone.PrepareClone;
import dev.rollcall.clone.PreviewClone;
import dev.rollcall.clone.Trim;
import dev.rollcall.session.ListTurns;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Pane;
import dev.rollcall.tui.app.Prompt;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.tui.sessions.Roster;
import dev.rollcall.tui.sessions.SessionsPane;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The turns of the selected session, with the ones to pin or drop in a clone. */
public final class TurnsPane implements Pane {
    public static final Keymap<TurnsPane> KEYS = Keymap.of("Turns", TurnsPane.class)
            .on("Enter", "read", "Read the transcript from this turn", TurnsPane::read)
            .on("p", "pin", "Pin it, so that a clone keeps it whole", pane -> pane.choose(true))
            .on("d", "drop", "Drop it, so that a clone leaves it out", pane -> pane.choose(false))
            .on(
                    "/",
                    "filter",
                    "Filter by prompt, as you type",
                    pane -> Prompt.filter(pane.app, pane.rows.filter(), pane.rows::filter));

    /** As much of a prompt as the detail can send on each move of the cursor. */
    private static final int PROMPT_BYTES = 100;

    private static final String READING = "Reading...";

    private final App app;
    private final Rows<ListTurns.Row> rows = new Rows<>(ListTurns.Row::number, ListTurns.Row::prompt);
    private final Map<String, Trim> trims = new HashMap<>();
    private @Nullable Summary summary;
    private @Nullable Session session;
    private @Nullable CloneSource source;
    private String notice = "";
    private String estimate = "";
    private boolean readWhenOpen;
    private long costliest;

    public TurnsPane(App app) {
        this.app = app;
    }

    @Override
    public void follow(Selection selected) {
        clear();
        notice = READING;
        app.pane(SessionsPane.class).summary(selected.id()).ifPresent(this::load);
    }

    private void clear() {
        summary = null;
        session = null;
        source = null;
        estimate = "";
        readWhenOpen = false;
        rows.filter("");
        rows.set(List.of());
    }

    /** Reads the session again if it has grown, and lets go of it if it is gone. */
    @Override
    public void relisted() {
        Summary shown = summary;
        if (shown == null || session == null) {
            return;
        }
        Summary now = app.pane(SessionsPane.class).summary(shown.threadId()).orElse(null);
        if (now == null) {
            clear();
            selection().ifPresent(this::follow);
        } else if (now.fileSizeBytes() != shown.fileSizeBytes() || !now.path().equals(shown.path())) {
            load(now);
        }
    }

    private void load(Summary listed) {
        summary = listed;
        boolean watched = session == null
                && listed.fileSizeBytes() > Roster.NOTICEABLE
                && app.desk().focused().equals(this);
        app.run(new OpenTurns(listed))
                .shown(watched ? "Reading" : "")
                .then(opened -> {
                    session = opened.session();
                    source = null;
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
                .failed(problem -> notice = problem.getMessage() + "\nEnter tries again.");
    }

    /** Puts the cursor on a turn, if the pane shows that session. */
    void select(Selection of, int turn) {
        if (summary != null && summary.threadId().equals(of.id())) {
            rows.select(turn);
        }
    }

    /** Smart trim, with the turns that the user has pinned and dropped in this session. */
    public Trim trim(String threadId) {
        return trims.getOrDefault(threadId, Trim.SMART);
    }

    private ListTurns.Row selectedTurn() {
        return rows.selected().orElseThrow(() -> Problem.usage("No turn is selected."));
    }

    private void read() {
        // Enter may be typed ahead of a large session's index.
        readWhenOpen = session == null;
        if (session != null) {
            TranscriptPage.open(app, app.selected(), session, selectedTurn().number(), "");
        } else if (summary != null && !notice.equals(READING)) {
            notice = READING;
            load(summary);
        }
    }

    private void choose(boolean pin) {
        int turn = selectedTurn().number();
        String id = app.selected().id();
        Trim trim = trim(id);
        trims.put(
                id,
                trim.withTurns(
                        trim.pinned().with(turn, pin && !trim.pinned().contains(turn)),
                        trim.dropped().with(turn, !pin && !trim.dropped().contains(turn))));
        estimate();
    }

    private void estimate() {
        Session open = session;
        CloneSource ready = source;
        if (open == null) {
            return;
        }
        if (ready == null) {
            app.run(new PrepareClone(open))
                    .then(prepared -> {
                        source = session != null && session.id().equals(open.id()) ? prepared : null;
                        estimate();
                    })
                    .failed(unknown -> estimate = "");
            return;
        }
        String before = Units.tokens(ready.measure().tokens(), ready.measure().recorded());
        app.run(new PreviewClone(ready, trim(open.id())))
                .then(preview -> estimate = "clone: " + before + " → " + Units.tokens(preview.tokens(), false))
                .failed(problem -> estimate = problem.what());
    }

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
        if (!app.desk().focused().equals(this)) {
            return "2 shows the selected session"; // It does not follow the cursor: see Desk.follow.
        }
        return session == null ? "" : (estimate.isEmpty() ? "" : estimate + ", ") + rows.status();
    }

    @Override
    public void draw(Canvas canvas) {
        if (!notice.isEmpty() || summary == null) {
            canvas.padded().lines(Styled.lines(summary == null ? "No session is selected." : notice, Style.FAINT));
            return;
        }
        int width = canvas.width() - Rows.GUTTER;
        int bar = width < Rows.NARROW ? 0 : 8;
        Trim chosen = trim(summary.threadId());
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
                    .label(
                            turn.prompt(),
                            width,
                            rows.labelStyle(turn, dropped || turn.compacted() ? Style.FAINT : Style.PLAIN));
        });
    }

    @Override
    public Optional<Detail> detail(int width) {
        return rows.selected().map(turn -> {
            Styled facts = Styled.EMPTY
                    .right(Units.age(turn.at(), app.keyboard().lastPress()), 4, Style.PLAIN)
                    .add("ago,")
                    .right(Units.bytes(turn.bytes()), 5, Style.PLAIN)
                    .add("on disk.")
                    .add(turn.aborted() ? " Interrupted." : "")
                    .add(turn.compacted() ? " A compaction has replaced it." : "");
            return new Detail(
                    "Turn " + turn.number(),
                    List.of(
                            facts,
                            Styled.of(Cells.cut(turn.prompt(), PROMPT_BYTES)).within(PROMPT_BYTES)));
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
