package dev.rollcall.tui.sessions;

import dev.rollcall.bus.Problem;
import dev.rollcall.codex.RecordedPath;
import dev.rollcall.session.Summary;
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
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Every session of the home. */
public final class SessionsPane implements Pane {
    public static final Keymap<SessionsPane> KEYS = Keymap.of("Sessions", SessionsPane.class)
            .on("Enter", "turns", "Go to its turns", SessionsPane::enter)
            .on("/", "filter", "Filter by title, project, branch or id, as you type", SessionsPane::filter)
            .on("s", "", "Sort by age, tokens, disk or project", SessionsPane::sort)
            .on(".", "", "Show this folder only, or all folders", SessionsPane::toggleHere)
            .on("H", "", "Show only what Codex hides, or everything", SessionsPane::toggleHidden)
            .on("Right e", "", "Show its subagents", pane -> pane.expand(true))
            .on("Left", "", "Fold its subagents away", pane -> pane.expand(false))
            .on("Space", "", "Mark it, to clone, archive or delete several at once", pane -> pane.rows.toggleMark())
            .on("m", "", "Go on measuring after a cancel", pane -> pane.roster.measureAll());

    private final App app;
    private final Roster roster;
    private final SessionOrder order;
    private final Rows<SessionRow> rows = new Rows<>(SessionRow::id, SessionRow::searchable);
    private final Set<String> expanded = new HashSet<>();
    private final Map<String, Long> afterClone = new HashMap<>();
    private boolean hereOnly;
    private boolean hiddenOnly;
    private boolean provisional = true;
    private String awaited = "";
    private Instant now;

    public SessionsPane(App app) {
        this.app = app;
        this.roster = new Roster(
                app,
                this::listed,
                () -> rows.inView().stream().map(SessionRow::session).toList());
        this.order = new SessionOrder(roster);
        this.now = app.host().now();
    }

    /** Lists the sessions, and calls {@code shown} once the first are on the screen. */
    public void load(Runnable shown) {
        roster.start(shown);
    }

    private void listed() {
        now = app.host().now();
        // An order made from a part of the list or of its figures is made again, unless the user has moved into it.
        boolean atTop = rows.selected().equals(rows.shown().stream().findFirst())
                && app.top().equals(this);
        boolean finished = roster.isComplete() && (order.by() != SessionOrder.By.TOKENS || !roster.isMeasuring());
        if (provisional && (atTop || order.by() != SessionOrder.By.TOKENS)) {
            order.sort(order.by());
            arrange();
            rows.move(atTop ? -Integer.MAX_VALUE : 0);
            provisional = !finished;
        } else {
            arrange();
        }
        awaited = rows.select(awaited) ? "" : awaited;
        app.desk().panes().forEach(Pane::relisted);
        app.followSoon();
        if (roster.isComplete() && !roster.isMeasuring()) {
            estimate();
        }
    }

    private void arrange() {
        boolean flat = hiddenOnly || !rows.filter().isEmpty();
        String here = app.host().workingDir().toString();
        List<SessionRow> all = order.arrange(root -> flat || expanded.contains(root.threadId()));
        all.removeIf(row -> (hiddenOnly && row.session().hiddenReason() == null)
                || (hereOnly && !RecordedPath.isWithin(row.session().cwd(), here)));
        rows.set(all);
    }

    /** Puts the cursor on a session, now or as soon as it is listed, and lifts any filter that hides it. */
    public void select(String id) {
        if (!rows.select(id)) {
            hereOnly = false;
            hiddenOnly = false;
            rows.filter("");
            summary(id).map(Summary::parentThreadId).ifPresent(expanded::add);
            arrange();
            awaited = rows.select(id) ? "" : id;
        }
    }

    public Optional<Summary> summary(String id) {
        return roster.sessions().stream()
                .filter(session -> session.threadId().equals(id))
                .findFirst();
    }

    /** The ids of the sessions that are archived. */
    public Set<String> archived() {
        return roster.sessions().stream()
                .filter(Summary::archived)
                .map(Summary::threadId)
                .collect(Collectors.toSet());
    }

    @Override
    public List<Selection> marked() {
        return rows.marked().stream().map(row -> Selection.of(row.session())).toList();
    }

    @Override
    public void clearMarks() {
        rows.clearMarks();
    }

    private void enter() {
        app.selected();
        app.desk().focus(1);
    }

    private void filter() {
        Prompt.filter(app, rows.filter(), this::filter);
    }

    private void filter(String words) {
        if (words.isEmpty() != rows.filter().isEmpty()) {
            rows.filter(words);
            arrange();
            rows.move(words.isEmpty() ? 0 : -Integer.MAX_VALUE);
        }
        rows.filter(words);
    }

    private void sort() {
        List<SessionOrder.By> columns = List.of(SessionOrder.By.values());
        boolean overdue = provisional && order.by() == SessionOrder.By.TOKENS && !roster.isMeasuring();
        order.sort(overdue ? order.by() : columns.get((columns.indexOf(order.by()) + 1) % columns.size()));
        provisional = !roster.isComplete() || (order.by() == SessionOrder.By.TOKENS && roster.isMeasuring());
        arrange();
        rows.move(-Integer.MAX_VALUE);
    }

    private void toggleHere() {
        hereOnly = !hereOnly;
        arrange();
    }

    private void toggleHidden() {
        hiddenOnly = !hiddenOnly;
        arrange();
    }

    private void expand(boolean open) {
        while (rows.selected().map(SessionRow::nested).orElse(false)
                && !open
                && rows.filter().isEmpty()
                && !hiddenOnly) {
            rows.move(-1);
        }
        SessionRow row = rows.selected()
                .filter(parent -> parent.subagents() > 0)
                .orElseThrow(() -> Problem.usage("It has no subagents."));
        if (open) {
            expanded.add(row.id());
        } else {
            expanded.remove(row.id());
        }
        arrange();
        rows.reveal(open ? row.subagents() : 0);
    }

    @Override
    public void follow(Selection session) {
        roster.hurry();
        estimate();
    }

    /** Works out what a clone of the selected session would leave, but not ahead of measuring a large one. */
    private void estimate() {
        Summary session = rows.selected().map(SessionRow::session).orElse(null);
        if (session != null && (session.fileSizeBytes() < Roster.NOTICEABLE || roster.checkup(session) != null)) {
            app.run(new EstimateClone(session.threadId()))
                    .then(tokens -> afterClone.put(session.threadId(), tokens))
                    .failed(unknown -> afterClone.remove(session.threadId()));
        }
    }

    @Override
    public String tab() {
        return "Sessions";
    }

    @Override
    public String title() {
        boolean partly = provisional && order.by() == SessionOrder.By.TOKENS;
        return (hiddenOnly ? "Sessions that Codex hides" : "Sessions")
                + (hereOnly
                        ? " in " + app.host().abbreviate(app.host().workingDir().toString())
                        : "")
                + ", by " + order.by().name().toLowerCase(Locale.ROOT) + (partly ? " so far" : "");
    }

    @Override
    public String status() {
        return rows.status() + (roster.isComplete() ? "" : "...");
    }

    @Override
    public void draw(Canvas canvas) {
        int width = canvas.width() - Rows.GUTTER;
        now = Duration.between(now, app.keyboard().lastPress()).toMinutes() > 0
                ? app.keyboard().lastPress()
                : now;
        rows.draw(
                canvas,
                SessionRow.header(width),
                row -> row.line(roster.checkup(row.session()), now, width, rows.labelStyle(row, Style.PLAIN)));
        if (rows.shown().isEmpty() && rows.filter().isEmpty()) {
            canvas.below(2).padded().lines(List.of(Styled.of(whyEmpty())));
        }
    }

    private String whyEmpty() {
        if (!roster.isComplete()) {
            return "Looking for sessions...";
        }
        if (hereOnly || hiddenOnly) {
            return "None here. Esc shows all sessions.";
        }
        return "There are no sessions in " + app.host().codexDir() + " yet. To look around, run rollcall --demo.";
    }

    @Override
    public Optional<Detail> detail(int width) {
        return rows.selected()
                .map(row -> row.detail(roster.checkup(row.session()), afterClone.get(row.id()), app.host(), width));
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
        return rows.selected().map(row -> Selection.of(row.session()));
    }

    @Override
    public boolean back() {
        boolean narrowed = hereOnly || hiddenOnly;
        boolean stepped = rows.back();
        hereOnly &= stepped;
        hiddenOnly &= stepped;
        arrange();
        return stepped || narrowed;
    }

    @Override
    public void changed() {
        roster.refresh();
    }
}
