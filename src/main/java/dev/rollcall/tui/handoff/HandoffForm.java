package dev.rollcall.tui.handoff;

import dev.rollcall.cli.HandoffText;
import dev.rollcall.handoff.DraftHandoff;
import dev.rollcall.handoff.SaveHandoff;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.bundle.Views;
import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.FormDialog;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.part.Editor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The draft that was drawn from a session, to edit before it is saved. Each line of a list is one entry. */
public final class HandoffForm extends FormDialog {
    public static final Keymap<HandoffForm> KEYS = Keymap.of("A handoff's draft", HandoffForm.class)
            .on("Ctrl-S", "save", "Save the handoff", HandoffForm::save);

    private final App app;
    private final Selection session;
    private final Supplier<Draft> edited;

    private HandoffForm(App app, Selection session, Draft draft) {
        this.app = app;
        this.session = session;
        Editor goal = form.lines("Goal", draft.goal(), "required");
        var next = texts("Next actions", draft.nextActions());
        var instructions = texts("Instructions", draft.instructions());
        var progress = list(
                "Progress", draft.progress(), Views::progress, line -> new Draft.Progress(line, Draft.Status.NOTED));
        var decisions = list("Decisions", draft.decisions(), Views::decision, line -> new Draft.Decision(line, ""));
        var validation = list(
                "Validation",
                draft.validation(),
                Views::evidence,
                line -> new Draft.Evidence(line, "", null, Draft.Result.UNKNOWN));
        var risks = texts("Risks", draft.risks());
        var files = list("Files", draft.files(), Draft.FileNote::path, line -> new Draft.FileNote(line, ""));
        var unknowns = texts("Unknown", draft.unknowns());
        edited = () -> new Draft(
                goal.text(),
                instructions.get(),
                progress.get(),
                decisions.get(),
                validation.get(),
                risks.get(),
                next.get(),
                files.get(),
                unknowns.get());
    }

    /** Draws a draft from the selected session, and opens it. */
    public static void open(App app) {
        Selection session = app.selected();
        DraftHandoff draw = new DraftHandoff(HandoffPane.folderOf(app, session), session.id());
        app.await(draw, "Reading the session", result -> app.open(new HandoffForm(app, session, result.draft())));
    }

    private Supplier<List<String>> texts(String label, List<String> entries) {
        return list(label, entries, line -> line, line -> line);
    }

    /** A line that is left as it was keeps its whole entry, such as an exit code; any other is plain text. */
    private <T> Supplier<List<T>> list(
            String label, List<T> entries, Function<T, String> shown, Function<String, T> typed) {
        Map<String, T> byLine = new LinkedHashMap<>();
        entries.forEach(entry -> byLine.put(Cells.line(shown.apply(entry)).strip(), entry));
        Editor editor = form.lines(label, String.join("\n", byLine.keySet()), "one entry a line");
        // Redacted as one text, since a pasted key spans many lines.
        return () -> Secrets.redact(editor.text())
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(line -> byLine.getOrDefault(line, typed.apply(line)))
                .toList();
    }

    private void save() {
        app.run(new SaveHandoff(HandoffPane.folderOf(app, session), edited.get(), session.id()))
                .shown("Saving")
                .logged("handoff", "save", "--from", session.reference())
                .in(HandoffPane.folderOf(app, session))
                .then(result -> {
                    app.close(this);
                    app.focus(app.pane(HandoffPane.class));
                    HandoffPane.report(app, "Handoff saved", HandoffText.saved(result));
                });
    }

    @Override
    public String title() {
        return "Handoff: " + session.title();
    }

    @Override
    public String status() {
        return "Tab next field, Ctrl-S saves";
    }

    @Override
    public int width() {
        return 140;
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }
}
