package dev.rollcall.tui.disk;

import dev.rollcall.bus.Problem;
import dev.rollcall.disk.MeasureUsage;
import dev.rollcall.disk.Usage;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Prompt;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.app.Task;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.turns.TranscriptPage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What fills the disk, to walk down into as in ncdu: projects, their sessions, and those sessions' subagents. */
public final class DiskPage implements View {
    public static final Keymap<DiskPage> KEYS = Keymap.of("Disk usage", DiskPage.class)
            .on("Enter Right", "open", "Go into it; a session with no subagents opens its transcript", DiskPage::enter)
            .on("Left", "", "Go up", DiskPage::up)
            .on("Space", "mark", "Mark the session, to clone, archive or delete several at once", DiskPage::mark)
            .on("p", "projects", "List projects, or all sessions together", DiskPage::toggleProjects)
            .on("s", "", "Sort by size, or by what a clone would save", DiskPage::sort)
            .on(
                    "/",
                    "",
                    "Filter by name, as you type",
                    page -> Prompt.filter(page.app, page.rows.filter(), page.rows::filter))
            .on("m", "", "Measure again", DiskPage::changed);

    private static final int DETAIL_ROWS = 5;

    private final App app;
    private final Rows<DiskRow> rows = new Rows<>(DiskRow::id, DiskRow::name);

    /** The ids of the rows that the user has gone into. */
    private final List<String> path = new ArrayList<>();

    private @Nullable Usage usage;
    private @Nullable DiskRow level;
    private @Nullable Task<?> measuring;
    private long largest;
    private boolean byProject = true;
    private boolean bySaving;

    private DiskPage(App app) {
        this.app = app;
    }

    public static void open(App app) {
        DiskPage page = new DiskPage(app);
        app.open(page);
        page.changed();
    }

    @Override
    public void changed() {
        closed();
        measuring = app.run(new MeasureUsage())
                .shown("Measuring")
                .each(Usage.class, this::show)
                .then(this::show);
    }

    private void show(Usage latest) {
        usage = latest;
        arrange();
    }

    private void arrange() {
        if (usage == null) {
            return;
        }
        DiskRow reached = DiskRow.home(usage, byProject, app.host());
        for (int depth = 0; depth < path.size(); depth++) {
            String id = path.get(depth);
            Optional<DiskRow> next = reached.inside().stream()
                    .filter(row -> row.id().equals(id) && !row.inside().isEmpty())
                    .findFirst();
            if (next.isEmpty()) { // It has been deleted.
                path.subList(depth, path.size()).clear();
            }
            reached = next.orElse(reached);
        }
        level = reached;
        largest = reached.inside().isEmpty() ? 0 : reached.inside().getFirst().bytes();
        List<DiskRow> sorted = new ArrayList<>(reached.inside());
        if (bySaving) {
            sorted.sort((a, b) -> Long.compare(b.saves(), a.saves()));
        }
        rows.set(sorted);
    }

    private DiskRow selected() {
        return rows.selected().orElseThrow(() -> Problem.usage("Nothing is selected."));
    }

    private void enter() {
        DiskRow row = selected();
        if (row.inside().isEmpty()) {
            TranscriptPage.open(app, app.selected(), 1, 0, "");
        } else {
            path.add(row.id());
            startLevel();
        }
    }

    private boolean up() {
        if (path.isEmpty()) {
            return false;
        }
        String left = path.removeLast();
        startLevel();
        rows.select(left);
        return true;
    }

    private void startLevel() {
        rows.clearMarks();
        rows.filter("");
        arrange();
        rows.move(-Integer.MAX_VALUE);
    }

    private void mark() {
        if (selected().session() == null) {
            throw Problem.usage("Only sessions can be marked. Enter goes into the project.");
        }
        rows.toggleMark();
    }

    private void toggleProjects() {
        byProject = !byProject;
        path.clear();
        startLevel();
    }

    private void sort() {
        bySaving = !bySaving;
        arrange();
        rows.move(-Integer.MAX_VALUE);
    }

    @Override
    public String title() {
        if (usage == null || level == null) {
            return "Disk usage";
        }
        String whole = " in " + Units.count(usage.sessions().size(), "session");
        return "Disk usage: " + Units.bytes(level.bytes()) + (path.isEmpty() ? whole : " in " + level.name())
                + (bySaving ? ", by what a clone saves" : "");
    }

    @Override
    public String status() {
        return rows.status();
    }

    @Override
    public void draw(Canvas canvas) {
        int detail = canvas.height() >= 2 * DETAIL_ROWS ? DETAIL_ROWS : 0;
        int width = canvas.width() - Rows.GUTTER;
        rows.draw(
                canvas.rows(0, canvas.height() - detail),
                DiskRow.header(!byProject || !path.isEmpty()),
                row -> row.line(largest, app.keyboard().lastPress(), width, rows.labelStyle(row, Style.PLAIN)));
        if (detail > 0 && rows.selected().isPresent()) {
            Canvas below = canvas.below(canvas.height() - detail);
            below.text(0, 0, "─".repeat(below.width()), Style.FAINT);
            below.below(1).padded().lines(selected().detail(width));
        }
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
        return rows.selected().flatMap(DiskRow::selection);
    }

    @Override
    public List<Selection> marked() {
        return rows.marked().stream().flatMap(row -> row.selection().stream()).toList();
    }

    @Override
    public void clearMarks() {
        rows.clearMarks();
    }

    @Override
    public boolean back() {
        return rows.back() || up();
    }

    @Override
    public void closed() {
        if (measuring != null) {
            measuring.drop();
        }
    }
}
