package dev.rollcall.tui.clone;

import dev.rollcall.bus.Problem;
import dev.rollcall.clone.CloneResult;
import dev.rollcall.clone.CloneSession;
import dev.rollcall.clone.PreviewClone;
import dev.rollcall.session.Category;
import dev.rollcall.text.Shell;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Dialog;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Task;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses how to trim one session or the marked ones, shows what that leaves, and writes the clones. */
public final class CloneDialog implements Dialog {
    public static final Keymap<CloneDialog> KEYS = Keymap.of("Clone", CloneDialog.class)
            .on("Enter", "write", "Write the clone", CloneDialog::write)
            .on("Tab b", "options", "Go to the budget and the other options, and back", CloneDialog::enterForm)
            .on(
                    "y",
                    "copy",
                    "Copy the command line that does the same",
                    dialog -> dialog.app.copy(dialog.commandLine()));

    private static final int WAYS_WIDTH = 28;
    private static final int TOP_ROWS = 6;

    private final App app;
    private final CloneOptions options;
    private final Rows<CloneOptions.Way> ways = new Rows<>(CloneOptions.Way::name, CloneOptions.Way::name);
    private final Map<String, CompareClones.Outcome> outcomes = new HashMap<>();
    private final List<CloneResult> written = new ArrayList<>();
    private @Nullable Task<?> task;
    private String problem = "";
    private boolean inForm;
    private boolean writing;

    private CloneDialog(App app, List<OpenClones.Source> sources) {
        this.app = app;
        this.options = new CloneOptions(app, sources);
        ways.set(options.ways());
    }

    public static void open(App app) {
        app.await(new OpenClones(app.targets()), "Reading", sources -> {
            CloneDialog dialog = new CloneDialog(app, sources);
            app.open(dialog);
            dialog.compare();
        });
    }

    private void enterForm() {
        inForm = true;
        options.form().focusFirst();
    }

    private CloneOptions.Way way() {
        return ways.selected().orElseThrow();
    }

    /** The figures on the screen stay until the new ones come, the chosen way's first. */
    private void compare() {
        Map<String, List<PreviewClone>> previews = new LinkedHashMap<>();
        try {
            for (CloneOptions.Way way :
                    Stream.concat(Stream.of(way()), ways.shown().stream()).toList()) {
                previews.put(
                        way.name(),
                        options.sources().stream()
                                .map(source -> options.preview(source, way))
                                .toList());
            }
            problem = "";
            task = app.run(new CompareClones(previews))
                    .each(CompareClones.Outcome.class, outcome -> outcomes.put(outcome.way(), outcome));
        } catch (Problem mistyped) {
            problem = mistyped.getMessage();
        }
    }

    private String commandLine() {
        return options.sources().stream()
                .map(source -> "rollcall " + Shell.join(CloneOptions.words(options.command(source, way()))))
                .collect(Collectors.joining("; "));
    }

    private void write() {
        CloneSession command = options.command(options.sources().get(written.size()), way());
        closed();
        writing = true;
        task = app.run(command)
                .shown("Cloning")
                .logged(CloneOptions.words(command))
                .then(clone -> {
                    written.add(clone);
                    if (written.size() < options.sources().size()
                            && app.desk().stack().contains(this)) {
                        write();
                    } else {
                        app.desk().panes().forEach(View::clearMarks);
                        app.desk().stack().forEach(View::clearMarks);
                        report();
                    }
                })
                .failed(failure -> {
                    writing = false;
                    if (!written.isEmpty()) {
                        report();
                    }
                    app.fail(failure);
                });
    }

    private void report() {
        app.close(this);
        CloneReport.open(app, written);
    }

    @Override
    public String title() {
        List<OpenClones.Source> sources = options.sources();
        return sources.size() == 1
                ? "Clone: " + sources.getFirst().selection().title()
                : "Clone " + sources.size() + " sessions";
    }

    @Override
    public String status() {
        return writing
                ? "writing " + (written.size() + 1) + "/" + options.sources().size()
                : "";
    }

    @Override
    public int height(int width) {
        return TOP_ROWS + Category.values().length + 5;
    }

    @Override
    public void draw(Canvas canvas) {
        int top = Math.min(TOP_ROWS, canvas.height() - 3);
        ways.draw(canvas.area(0, 0, WAYS_WIDTH - 2, top), Styled.EMPTY, this::line);
        options.form().draw(canvas.area(WAYS_WIDTH, 0, canvas.width(), top), inForm);
        canvas.text(0, top, options.caution(), Style.WARN);
        Canvas figures = canvas.rows(top + 1, canvas.height() - top - 2);
        CompareClones.Outcome outcome = outcomes.get(way().name());
        String refusal = !problem.isEmpty() || outcome == null ? problem : outcome.problem();
        if (!refusal.isEmpty() || outcome == null) {
            figures.lines(refusal.isEmpty() ? List.of(Styled.of("...")) : Styled.lines(refusal, Style.BAD));
            return;
        }
        List<Styled> lines = new ArrayList<>(List.of(CloneTable.header(canvas.width())));
        lines.addAll(CloneTable.categories(outcome, canvas.width()));
        lines.subList(Math.clamp(figures.height() - 1, 0, lines.size()), lines.size())
                .clear();
        lines.add(CloneTable.total(
                outcome,
                options.sources().stream().map(each -> each.source().measure()).toList(),
                canvas.width()));
        for (int y = 0; y < lines.size(); y++) {
            figures.line(y, lines.get(y));
        }
        canvas.line(canvas.height() - 1, Styled.of("$ ", Style.FAINT).rest(commandLine(), canvas.width(), Style.PLAIN));
    }

    private Styled line(CloneOptions.Way way) {
        Styled line = Styled.EMPTY.left(way.name(), 10, Style.PLAIN);
        CompareClones.Outcome outcome = outcomes.get(way.name());
        if (outcome == null || !outcome.problem().isEmpty()) {
            return line.right(outcome == null ? "..." : "over", 6, Style.FAINT);
        }
        long before = options.sources().stream()
                .mapToLong(each -> each.source().measure().tokens())
                .sum();
        long after = outcome.total(result -> result.tokens());
        int change = Units.percent(after - before, before);
        return line.right(Units.tokens(after, false), 6, Style.PLAIN)
                .right((change > 0 ? "+" : "") + change + "%", 5, change < 0 ? Style.GOOD : Style.PLAIN);
    }

    @Override
    public boolean input(Key key) {
        if (writing) {
            return !key.is("x") && !key.is("Esc") && !key.is("q") && !key.name().startsWith("Ctrl-");
        }
        if (!inForm) {
            return false;
        }
        inForm = !options.form().isLeftBy(key);
        boolean used = !inForm || options.form().input(key);
        if (used) {
            compare();
        }
        return used;
    }

    @Override
    public boolean typing() {
        return inForm && !writing && options.form().typing();
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(ways);
    }

    @Override
    public void closed() {
        if (task != null && writing) {
            task.cancel();
        } else if (task != null) {
            task.drop();
        }
    }
}
