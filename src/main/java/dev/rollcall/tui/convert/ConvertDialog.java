package dev.rollcall.tui.convert;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.convert.Conversion;
import dev.rollcall.convert.Convert;
import dev.rollcall.convert.ConvertOptions;
import dev.rollcall.convert.PreviewConversion;
import dev.rollcall.session.Budget;
import dev.rollcall.text.Shell;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.FormDialog;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.app.Task;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.part.Form;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Key;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.tui.sessions.ResumeDialog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Previews a conversion to Claude Code, anew on every change, and writes it on Enter. */
public final class ConvertDialog extends FormDialog {
    public static final Keymap<ConvertDialog> KEYS = Keymap.of("The convert dialog", ConvertDialog.class)
            .on("Enter", "convert", "Convert the session; arrows and Tab change the settings", ConvertDialog::convert);

    private static final List<String> BUDGETS =
            List.of("120k, for a 200k window", "80k", "40k", "20k", "300k, for a 1M window");
    private static final int PREVIEW_ROWS = 6;

    private final App app;
    private final Selection session;
    private final Form.Choice budget = form.choice("Budget", BUDGETS);
    private final Form.Choice searches = form.choice("rg becomes", List.of("Bash", "Grep and Glob"));
    private final Editor folder = form.text("Folder", "", "the session's own");
    private @Nullable Task<Conversion> task;
    private List<Styled> preview = List.of();
    private String warning = "";

    private ConvertDialog(App app, Selection session) {
        this.app = app;
        this.session = session;
    }

    public static void open(App app) {
        ConvertDialog dialog = new ConvertDialog(app, app.selected());
        app.open(dialog);
        dialog.preview(true);
    }

    private ConvertOptions options() {
        return new ConvertOptions(
                folder.text().isBlank() ? null : app.host().resolve(folder.text()),
                null,
                budget.index() == 0 ? null : Budget.parse(budget.value().split(",", 2)[0]),
                searches.index() > 0);
    }

    private List<String> words() {
        ConvertOptions options = options();
        List<String> words = new ArrayList<>(List.of("convert", session.reference()));
        words.addAll(
                options.project() == null
                        ? List.of()
                        : List.of("--project", options.project().toString()));
        words.addAll(
                options.budget() == null
                        ? List.of()
                        : List.of("--budget", options.budget().toString()));
        words.addAll(options.searchTools() ? List.of("--search-tools") : List.of());
        return words;
    }

    private void preview(boolean first) {
        preview = List.of(Styled.of("...", Style.FAINT));
        task = app.run(new PreviewConversion(session.id(), options()))
                .shown("Previewing")
                .failed(problem -> preview = Styled.lines(problem.getMessage(), Style.BAD))
                .then(conversion -> {
                    preview = describe(conversion);
                    if (first && !conversion.projectExists()) {
                        warning = "The session's folder is not here, so the current one is offered.";
                        folder.type(app.host().workingDir().toString());
                        preview(false);
                    }
                });
    }

    private List<Styled> describe(Conversion conversion) {
        return List.of(
                Styled.of("Carries    ", Style.FAINT)
                        .add(String.join(", ", conversion.carried().phrases())),
                Styled.of("On resume  ", Style.FAINT).add(conversion.onResume(), Style.STRONG),
                Styled.of("Folder     ", Style.FAINT)
                        .add(app.host().abbreviate(conversion.project()))
                        .add(conversion.projectExists() ? "" : " (does not exist)", Style.WARN),
                Styled.of("On disk    ", Style.FAINT).add(Units.bytes(conversion.bytes())));
    }

    private void convert() {
        Convert convert = new Convert(session.id(), options());
        app.close(this);
        app.run(convert)
                .shown("Converting")
                .logged(words())
                .then(done -> app.open(new ResumeDialog(
                        app, "Converted: " + done.title(), describe(done), done.resumeCommand(), () -> resume(done))));
    }

    private void resume(Conversion done) {
        Host host = app.host();
        if (host.variable(Host.DEMO).isPresent()) {
            throw Problem.refused("The demo never starts Claude Code.");
        }
        Path claude = host.program("claude")
                .or(() -> Optional.of(host.resolve("~/.local/bin/claude")).filter(Files::isExecutable))
                .orElseThrow(() -> Problem.failed("Claude Code is not on PATH. Press y to copy the command."));
        app.handOver(host.withWorkingDir(Path.of(done.project()))
                .process(List.of(claude.toString(), "--resume", done.sessionId())));
    }

    @Override
    public boolean input(Key key) {
        List<String> before = words();
        boolean used = super.input(key);
        if (!words().equals(before)) {
            warning = "";
            preview(false);
        }
        return used;
    }

    @Override
    public void closed() {
        if (task != null) {
            task.drop();
        }
    }

    @Override
    public String title() {
        return "Convert to Claude Code: " + session.title();
    }

    @Override
    public int height(int width) {
        return form.height() + PREVIEW_ROWS + 2;
    }

    @Override
    public void draw(Canvas canvas) {
        super.draw(canvas.rows(0, form.height()));
        canvas.text(0, form.height(), warning, Style.WARN);
        canvas.rows(form.height() + 1, PREVIEW_ROWS).lines(preview);
        canvas.line(
                canvas.height() - 1,
                Styled.of("$ ", Style.FAINT).rest("rollcall " + Shell.join(words()), canvas.width(), Style.PLAIN));
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }
}
