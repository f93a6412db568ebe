package dev.rollcall.tui.turns;

import dev.rollcall.bus.Problem;
import dev.rollcall.session.OpenSession;
import dev.rollcall.session.Session;
import dev.rollcall.text.Caseless;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Prompt;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.app.Task;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Scroller;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A session to read, one turn at a time, so that the rest of it is never loaded. */
public final class TranscriptPage implements View {
    public static final Keymap<TranscriptPage> KEYS = Keymap.of("Transcript", TranscriptPage.class)
            .on("] Right", "next turn", "Next turn", page -> page.turn(1))
            .on("[ Left", "", "Previous turn", page -> page.turn(-1))
            .on("Enter o", "unfold", "Unfold or fold the output of the selected call", TranscriptPage::fold)
            .on("z", "", "Unfold or fold all output", TranscriptPage::foldAll)
            .on("J", "", "Select the next call", page -> page.selectCall(1))
            .on("K", "", "Select the previous call", page -> page.selectCall(-1))
            .on("Space", "", "Down one page, and on to the next turn", TranscriptPage::readOn)
            .on("/", "find", "Find text: in this turn as you type, and in the others on Enter", TranscriptPage::find)
            .on("n", "", "Next match, in any turn", page -> page.next(1))
            .on("N", "", "Previous match, in any turn", page -> page.next(-1));

    private final App app;
    private final Selection selection;
    private final Session session;
    private final Scroller text = new Scroller();
    private final BitSet unfolded = new BitSet();
    private final List<Integer> starts = new ArrayList<>();
    private ReadPassages.Result turn;
    private @Nullable Task<?> reading;
    private int selected = -1;
    private int firstDeed;

    private TranscriptPage(App app, Selection selection, Session session, int number) {
        this.app = app;
        this.selection = selection;
        this.session = session;
        this.turn = new ReadPassages.Result(number, List.of(), List.of());
    }

    /** Opens a session at a {@link Passage#deed} of a turn, on the next place that holds the words if there are any. */
    public static void open(App app, Selection selection, int turn, int deed, String words) {
        app.await(new OpenSession(selection.id()), "Opening", session -> {
            open(app, selection, session, turn, words).firstDeed = deed;
        });
    }

    public static TranscriptPage open(App app, Selection selection, Session session, int turn, String words) {
        TranscriptPage page =
                new TranscriptPage(app, selection, session, session.turn(turn).number());
        app.open(page);
        page.text.search(words);
        page.read(turn, "", 1);
        return page;
    }

    private void read(int number, String wanted, int direction) {
        reading = app.run(new ReadPassages(session, number, wanted, direction))
                .shown(wanted.isEmpty() ? "" : "Looking")
                .then(found -> {
                    turn = found.orElseThrow(() -> Problem.usage("No turn holds \"" + wanted + "\"."));
                    unfolded.clear();
                    selected = -1;
                    scrollToFirstDeed();
                    search(text.query());
                    if (direction < 0 && !wanted.isEmpty()) {
                        text.next(-1);
                    }
                });
    }

    private void scrollToFirstDeed() {
        int passage = turn.passages().stream().map(Passage::deed).toList().indexOf(firstDeed);
        layOut();
        text.scrollTo(firstDeed == 0 || passage < 0 ? 0 : starts.get(passage));
        firstDeed = 0;
    }

    private void turn(int step) {
        int number = turn.turn() + step;
        if (number < 1 || number > session.turns().size()) {
            throw Problem.usage(step < 0 ? "This is the first turn." : "This is the last turn.");
        }
        turn = new ReadPassages.Result(number, turn.passages(), turn.folded());
        read(number, "", 1);
    }

    private void readOn() {
        if (text.atEnd()) {
            turn(1);
        } else {
            text.move(text.page());
        }
    }

    private void layOut() {
        List<Styled> lines = new ArrayList<>();
        starts.clear();
        for (int i = 0; i < turn.passages().size(); i++) {
            Passage passage = turn.passages().get(i);
            starts.add(lines.size());
            boolean open = unfolded.get(i)
                    || (text.query().length() > 1 && Caseless.find(passage.body(), text.query(), 0) >= 0);
            lines.addAll(open ? passage.lines(true) : turn.folded().get(i));
            lines.add(Styled.EMPTY);
            if (i == selected) {
                lines.set(
                        starts.get(i),
                        Styled.of(">" + passage.head().getFirst().text().substring(1), Style.SELECTED));
            }
        }
        boolean last = turn.turn() == session.turns().size();
        lines.add(Styled.of(
                last ? "End of the session." : "End of turn " + turn.turn() + ". Press ] for the next.", Style.FAINT));
        text.set(lines);
    }

    private void find() {
        app.prompt(new Prompt(
                        app,
                        "/",
                        new Editor(""),
                        "Enter looks in the other turns too. Then n finds the next.",
                        words -> {
                            if (!words.isEmpty() && !search(words)) {
                                read(turn.turn() + 1, words, 1);
                            }
                        })
                .edited(this::search));
    }

    /** Output that holds the words unfolds, so the place is kept by passage and not by line. */
    private boolean search(String words) {
        int passage = passageAt(text.top());
        text.highlight(words);
        layOut();
        text.scrollTo(starts.isEmpty() ? 0 : starts.get(Math.min(passage, starts.size() - 1)));
        return text.search(words);
    }

    private void next(int direction) {
        if (text.query().isEmpty()) {
            throw Problem.usage("Press / first, and type what to find.");
        }
        if (!text.onward(direction)) {
            read(turn.turn() + direction, text.query(), direction);
        }
    }

    private int passageAt(int line) {
        int at = Collections.binarySearch(starts, line);
        return at >= 0 ? at : Math.max(0, -at - 2);
    }

    private boolean selectionInView() {
        return selected >= passageAt(text.top()) && selected <= passageAt(text.bottom());
    }

    private void selectCall(int step) {
        int call = selectionInView() ? selected + step : passageAt(step > 0 ? text.top() : text.bottom());
        while (call >= 0 && call < starts.size() && !turn.passages().get(call).canFold()) {
            call += step;
        }
        if (call < 0 || call >= starts.size()) {
            throw Problem.usage("There is no more output to unfold in this turn.");
        }
        selected = call;
        layOut();
        if (starts.get(call) < text.top() || starts.get(call) + 3 > text.bottom()) {
            text.scrollTo(starts.get(call));
        }
    }

    private void fold() {
        if (!selectionInView()) {
            selectCall(1);
        }
        unfolded.flip(selected);
        layOut();
        text.scrollTo(Math.min(text.top(), starts.get(selected)));
    }

    private void foldAll() {
        if (turn.passages().stream().noneMatch(Passage::canFold)) {
            throw Problem.usage("All output in this turn is shown.");
        }
        unfolded.set(0, starts.size(), unfolded.isEmpty());
        int passage = passageAt(text.top());
        layOut();
        text.scrollTo(starts.isEmpty() ? 0 : starts.get(passage));
    }

    @Override
    public String title() {
        return "Turn " + turn.turn() + "/" + session.turns().size() + ": " + selection.title();
    }

    @Override
    public String status() {
        return text.status();
    }

    @Override
    public void draw(Canvas canvas) {
        text.draw(canvas.padded());
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(text);
    }

    @Override
    public Optional<Selection> selection() {
        return Optional.of(selection);
    }

    @Override
    public void closed() {
        if (reading != null) {
            reading.drop();
        }
        app.pane(TurnsPane.class).select(selection, turn.turn());
    }
}
