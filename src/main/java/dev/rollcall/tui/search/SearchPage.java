package dev.rollcall.tui.search;

import dev.rollcall.bus.Problem;
import dev.rollcall.search.Hit;
import dev.rollcall.search.Place;
import dev.rollcall.search.PrepareSearch;
import dev.rollcall.search.Query;
import dev.rollcall.search.Search;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.app.Task;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.tui.turns.TranscriptPage;
import java.io.File;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches every session as the user types. */
public final class SearchPage implements View {
    public static final Keymap<SearchPage> KEYS = Keymap.of("Search", SearchPage.class)
            .on("Enter", "open", "Open the transcript at the hit", SearchPage::enter)
            .on(
                    "Tab",
                    "where",
                    "Look everywhere, or only in prompts, answers, commands, patches or outputs",
                    SearchPage::nextPlace)
            .on("Shift-Tab", "this folder", "Look in this folder's sessions only, or in all", SearchPage::toggleHere);

    private static final int MOST_HITS = 1000;
    private static final int MOST_TITLE = 24;
    private static final int DETAIL_ROWS = 4;
    // A move of the cursor sends a row and the detail, and must stay small on a slow link.
    private static final int ROW_BYTES = 72;
    private static final int DETAIL_BYTES = 110;

    private final App app;
    private final Editor editor = new Editor("");
    private final List<Hit> hits = new ArrayList<>();
    private final Rows<Hit> rows = new Rows<>(hit -> hit, hit -> "");
    private Query query = new Query("");
    private @Nullable Task<?> task;

    private boolean complete = true;
    private @Nullable Place only;
    private boolean here;

    private SearchPage(App app) {
        this.app = app;
        rows.set(hits);
    }

    public static void open(App app) {
        SearchPage page = new SearchPage(app);
        app.open(page);
        page.task = app.run(new PrepareSearch()).shown("Indexing");
    }

    private void restart() {
        closed();
        query = new Query(editor.text());
        hits.clear();
        rows.set(hits);
        complete = query.isEmpty();
        if (!complete) {
            // The conversation is in the cache, so its hits need not wait for any file to be read.
            Set<Place> first = only != null ? Set.of(only) : EnumSet.complementOf(EnumSet.of(Place.OUTPUT));
            search(first, only == null);
        }
    }

    private void search(Set<Place> places, boolean thenOutputs) {
        task = app.run(new Search(editor.text(), places, here, Instant.EPOCH, MOST_HITS - hits.size()))
                .shown("Searching")
                .each(Hit.class, hits::add)
                .then(found -> {
                    if (thenOutputs && hits.size() < MOST_HITS) {
                        search(Set.of(Place.OUTPUT), false);
                    } else {
                        complete = hits.size() < MOST_HITS;
                    }
                });
    }

    private void nextPlace() {
        List<Place> places = List.of(Place.values());
        int next = only == null ? 0 : places.indexOf(only) + 1;
        only = next < places.size() ? places.get(next) : null;
        restart();
    }

    private void toggleHere() {
        here = !here;
        restart();
    }

    private void enter() {
        Hit hit = rows.selected().orElseThrow(() -> Problem.usage("There is no hit to open."));
        List<Query.Span> spans = query.spans(hit.snippet());
        String words = spans.isEmpty()
                ? ""
                : hit.snippet()
                        .substring(spans.getFirst().from(), spans.getFirst().to());
        Selection session = new Selection(hit.threadId(), hit.shortId(), hit.title(), hit.cwd());
        TranscriptPage.open(app, session, hit.turn(), hit.step(), words);
    }

    @Override
    public String title() {
        return "Search " + (only == null ? "everything" : only.plural())
                + (here ? " in " + app.host().abbreviate(app.host().workingDir().toString()) : "");
    }

    @Override
    public String status() {
        return query.isEmpty() ? "" : rows.status() + (complete ? "" : "+");
    }

    @Override
    public void draw(Canvas canvas) {
        int x = canvas.text(1, 0, "Find: ", Style.HEADING);
        editor.draw(canvas.area(x, 0, canvas.width(), 1), true);
        if (hits.isEmpty()) {
            String hint = query.isEmpty()
                    ? "Type words, or a \"quoted phrase\". Letter case does not matter."
                    : complete ? "Nothing found." : "";
            canvas.text(1, 2, hint, Style.FAINT);
            return;
        }
        int detail = canvas.height() >= 3 * DETAIL_ROWS ? DETAIL_ROWS : 0;
        int width = canvas.width() - Rows.GUTTER;
        Styled header =
                columns("AGE", "SESSION", "TURN", "IN", width, Style.PLAIN).add("TEXT");
        rows.draw(canvas.rows(1, canvas.height() - 1 - detail), header, hit -> row(hit, width));
        if (detail > 0) {
            rows.selected().ifPresent(hit -> drawDetail(hit, canvas.below(canvas.height() - detail)));
        }
    }

    private static Styled columns(String age, String session, String turn, String place, int width, Style label) {
        return Styled.EMPTY
                .right(age, 4, Style.FAINT)
                .left(session, Math.min(MOST_TITLE, width / 5), Style.ACCENT)
                .right(turn, 4, Style.FAINT)
                .left(place, 7, label);
    }

    private Styled row(Hit hit, int width) {
        Styled lead = columns(
                Units.age(hit.at(), app.keyboard().lastPress()),
                hit.title(),
                Integer.toString(hit.turn()),
                hit.kind().singular(),
                width,
                rows.labelStyle(hit, Style.FAINT));
        return lead.add(excerpt(hit.snippet(), width - lead.width(), ROW_BYTES));
    }

    /** The part of a snippet around its match that fits in so many cells and bytes. */
    private Styled excerpt(String snippet, int cells, int bytes) {
        List<Query.Span> spans = query.spans(snippet);
        int match = spans.isEmpty() ? 0 : spans.getFirst().from();
        int from = 0;
        while (Cells.width(snippet.substring(from, match)) > Math.max(0, Math.min(cells, bytes)) / 3) {
            from = snippet.offsetByCodePoints(from, 1);
        }
        return Styled.of(from > 0 ? "..." : "")
                .add(marked(snippet).slice(from, snippet.length()))
                .within(bytes);
    }

    private void drawDetail(Hit hit, Canvas canvas) {
        canvas.text(0, 0, "─".repeat(canvas.width()), Style.FAINT);
        Canvas inside = canvas.below(1).padded();
        List<Styled> lines = new ArrayList<>();
        lines.add(Styled.of(hit.shortId() + "  " + new File(hit.cwd()).getName() + "  ", Style.FAINT)
                .rest((hit.archived() ? "[archived] " : "") + hit.title(), inside.width(), Style.STRONG)
                .within(ROW_BYTES));
        lines.add(excerpt(hit.snippet(), 2 * inside.width(), DETAIL_BYTES));
        inside.lines(lines);
    }

    private Styled marked(String snippet) {
        Styled line = Styled.EMPTY;
        int done = 0;
        for (Query.Span span : query.spans(snippet)) {
            line = line.add(snippet.substring(done, span.from()))
                    .add(snippet.substring(span.from(), span.to()), Style.MATCH);
            done = span.to();
        }
        return line.add(snippet.substring(done));
    }

    @Override
    public boolean typing() {
        return true;
    }

    @Override
    public boolean input(Key key) {
        String before = editor.text();
        boolean used = !key.is("Up") && !key.is("Down") && editor.input(key);
        if (!editor.text().equals(before)) {
            restart();
        }
        return used;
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
    public void changed() {
        restart();
    }

    @Override
    public void closed() {
        if (task != null) {
            task.drop();
        }
    }
}
