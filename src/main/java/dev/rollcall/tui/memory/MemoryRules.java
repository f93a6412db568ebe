package dev.rollcall.tui.memory;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.Conflict;
import dev.rollcall.memory.ListRules;
import dev.rollcall.memory.PlanRule;
import dev.rollcall.memory.Rule;
import dev.rollcall.text.Cells;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Prompt;
import dev.rollcall.tui.app.View;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The global rules, to add, edit or retire one. */
public final class MemoryRules implements View {
    public static final Keymap<MemoryRules> KEYS = Keymap.of("Global rules", MemoryRules.class)
            .on("a", "add", "Add a rule", rules -> add(rules.app))
            .on("e Enter", "edit", "Reword the rule", MemoryRules::edit)
            .on("r", "retire", "Remove the rule", MemoryRules::retire);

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
        ask(app, "", words -> propose(app, PlanRule.add(words), "add-global", "--", words));
    }

    private void edit() {
        String note = selected().note();
        ask(
                app,
                selected().text().replace('\n', ' '),
                words -> propose(app, PlanRule.edit(note, words), "rules", "edit", "--", note, words));
    }

    private void retire() {
        propose(
                app,
                PlanRule.retire(selected().note()),
                "rules",
                "retire",
                "--",
                selected().note());
    }

    private static void ask(App app, String text, Consumer<String> entered) {
        app.prompt(
                new Prompt(app, "Rule: ", new Editor(text), "Every new thread is given these exact words.", entered));
    }

    private static void propose(App app, PlanRule rule, String... command) {
        app.await(rule, "Comparing rules", change -> {
            if (change.plan().isEmpty()) {
                return; // A warning has said why.
            }
            List<Styled> notes = new ArrayList<>();
            for (Conflict conflict : change.conflicts()) {
                notes.addAll(Proposal.conflict(
                        "It conflicts by " + conflict.difference().label() + " with:", conflict.first()));
            }
            Proposal.of(List.of(command), change.plan()).confirm(app, notes);
        });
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
