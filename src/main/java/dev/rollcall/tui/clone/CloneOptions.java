package dev.rollcall.tui.clone;

import dev.rollcall.clone.CloneSession;
import dev.rollcall.clone.Destination;
import dev.rollcall.clone.PreviewClone;
import dev.rollcall.clone.Trim;
import dev.rollcall.session.Budget;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.part.Form;
import dev.rollcall.tui.turns.TurnsPane;
import java.util.ArrayList;
import java.util.List;

/** The clone dialog's form, and the commands that it stands for. */
final class CloneOptions {
    private static final List<Trim.Reasoning> REASONING =
            List.of(Trim.Reasoning.DROP, Trim.Reasoning.SUMMARY, Trim.Reasoning.KEEP);

    /** One way to treat tool calls. */
    record Way(String name, Trim trim) {}

    private final App app;
    private final List<OpenClones.Source> sources;
    private final Form form = new Form();
    private final Editor budget = form.text("Budget", "", "none; or 60k, 30%");
    private final Form.Choice reasoning = form.choice("Reasoning", List.of("drop", "summaries", "keep"));
    private final Form.Choice portable = form.choice("Portable", List.of("no", "yes"));
    private final Form.Choice folder;
    private final Editor name;

    CloneOptions(App app, List<OpenClones.Source> sources) {
        this.app = app;
        this.sources = sources;
        String here = app.host().abbreviate(app.host().workingDir().toString());
        this.folder = form.choice("Folder", anyHomeless() ? List.of(here, "unchanged") : List.of("unchanged", here));
        this.name = sources.size() == 1 ? form.text("Name", "", "its own, and (Clone)") : new Editor("");
    }

    Form form() {
        return form;
    }

    List<OpenClones.Source> sources() {
        return sources;
    }

    private boolean anyHomeless() {
        return sources.stream().anyMatch(OpenClones.Source::homeless);
    }

    /** Smart trim, then each preset, then no trimming of calls. */
    List<Way> ways() {
        List<Way> ways = new ArrayList<>(List.of(new Way("smart", Trim.SMART)));
        sources.getFirst().source().presets().forEach(preset -> ways.add(new Way(preset, Trim.preset(preset))));
        ways.add(new Way("all calls", Trim.SMART.withTools(Trim.Tools.KEEP)));
        return ways;
    }

    /** What the user should know before writing, or empty. */
    String caution() {
        int faults = sources.stream()
                .mapToInt(each -> each.source().session().faults().size())
                .sum();
        return ((anyHomeless() ? sources.size() == 1 ? "Its folder is gone. " : "Some folders are gone. " : "")
                        + (faults == 0 ? "" : Units.count(faults, "bad line") + " will be skipped."))
                .strip();
    }

    /** Throws if the budget is not one. */
    CloneSession command(OpenClones.Source of, Way way) {
        Trim turns = app.pane(TurnsPane.class).trim(of.selection().id());
        Trim trim = way.trim()
                .withReasoning(REASONING.get(reasoning.index()))
                .withBudget(budget.text().isBlank() ? null : Budget.parse(budget.text()))
                .withTurns(turns.pinned(), turns.dropped())
                .withPortable(portable.index() == 1);
        boolean moves = anyHomeless() ? folder.index() == 0 && of.homeless() : folder.index() == 1;
        Destination to = Destination.HOME
                .withCwd(moves ? app.host().workingDir() : null)
                .withName(name.text().isBlank() ? null : name.text());
        return new CloneSession(
                of.selection().reference(),
                trim,
                to,
                !of.source().session().faults().isEmpty(),
                false);
    }

    PreviewClone preview(OpenClones.Source of, Way way) {
        CloneSession command = command(of, way);
        return new PreviewClone(of.source(), command.trim(), command.destination());
    }

    /** The command line that does the same. */
    static List<String> words(CloneSession command) {
        List<String> words = new ArrayList<>(List.of("clone", command.session()));
        words.addAll(command.trim().flags());
        words.addAll(command.destination().cwd() == null ? List.of() : List.of("--target-cwd", "."));
        String named = command.destination().name();
        words.addAll(named == null ? List.of() : List.of("--name", named));
        words.addAll(command.force() ? List.of("--force") : List.of());
        return words;
    }
}
