package dev.rollcall.tui.memory;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.ListRules;
import dev.rollcall.memory.Rule;
import dev.rollcall.text.Cells;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Prompt;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.command.CommandLine;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The global rules, to add, edit or retire one. */
public final class MemoryRules implements View {
    public static final Keymap<MemoryRules> KEYS = Keymap.of("Global rules", MemoryRules.class)
            .on("a", "add", "Add a rule", rules -> add(rules.app))
            .on("e Enter", "edit", "Reword the rule", MemoryRules::edit)
            .on(
                    "r",
                    "retire",
                    "Remove the rule",
                    rules -> CommandLine.run(
                            rules.app,
                            List.of(
                                    "memory",
                                    "rules",
                                    "retire",
                                    "--",
                                    rules.selected().note())));

    private final App app;
    private final Rows<Rule> rows = new Rows<>(Rule::note, Rule::text);

    private MemoryRules(App app) {
        this.app = app;
    }

    static void open(App app) {
        MemoryRules rules = new MemoryRules(app);
        app.await(new ListRules(), "Reading rules", list -> {
            rules.rows.set(list);
            app.open(rules);
        });
    }

    static void add(App app) {
        ask(app, "", List.of("memory", "add-global", "--"));
    }

    private void edit() {
        ask(
                app,
                selected().text().replace('\n', ' '),
                List.of("memory", "rules", "edit", "--", selected().note()));
    }

    private static void ask(App app, String text, List<String> command) {
        app.prompt(new Prompt(
                app,
                "Rule: ",
                new Editor(text),
                "Every new thread is given these exact words.",
                words -> CommandLine.run(
                        app, Stream.concat(command.stream(), Stream.of(words)).toList())));
    }

    private Rule selected() {
        return rows.selected().orElseThrow(() -> Problem.usage("There are no rules. Press a to add one."));
    }

    @Override
    public void changed() {
        app.run(new ListRules()).then(rows::set);
    }

    @Override
    public String title() {
        return "Global rules";
    }

    @Override
    public String status() {
        return rows.status();
    }

    @Override
    public void draw(Canvas canvas) {
        rows.draw(
                canvas,
                Styled.of("INJECTED RULE"),
                rule -> Styled.EMPTY
                        .left(
                                rule.injected() ? "yes" : "no",
                                8,
                                rows.labelStyle(rule, rule.injected() ? Style.PLAIN : Style.WARN))
                        .rest(Cells.line(rule.text()), canvas.width() - Rows.GUTTER, Style.PLAIN));
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(rows);
    }
}
