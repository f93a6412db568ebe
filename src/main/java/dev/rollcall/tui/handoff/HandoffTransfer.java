package dev.rollcall.tui.handoff;

import dev.rollcall.bus.Problem;
import dev.rollcall.cli.HandoffText;
import dev.rollcall.handoff.ExportHandoff;
import dev.rollcall.handoff.ImportHandoff;
import dev.rollcall.handoff.Transport;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.FormDialog;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.app.Task;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.part.Form;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks which file to export a handoff to or import one from, and how. */
public final class HandoffTransfer extends FormDialog {
    public static final Keymap<HandoffTransfer> KEYS = Keymap.of(
                    "Exporting or importing a handoff", HandoffTransfer.class)
            .on("Enter", "go ahead", "Go ahead", HandoffTransfer::submit);

    /** Starts the work, given the file and whether the choice is on its second value. */
    private interface Action {
        Task<?> start(HandoffTransfer dialog, Path file, boolean second);
    }

    private final App app;
    private final String title;
    private final Editor file;
    private final Form.Choice choice;
    private final Action action;

    private HandoffTransfer(App app, String title, String label, List<String> values, Action action) {
        this.app = app;
        this.title = title;
        this.file = form.text("File", "~/handoff.zip", "a ZIP file");
        this.choice = form.choice(label, values);
        this.action = action;
    }

    static HandoffTransfer exporting(App app, Path folder) {
        Optional<Selection> session = app.desk().selection();
        List<String> values = new ArrayList<>(List.of("leave it out"));
        session.ifPresent(selected -> values.add("carry \"" + selected.title() + "\", trimmed and redacted"));
        return new HandoffTransfer(app, "Export the handoff", "Session", values, (dialog, file, carry) -> {
            List<String> words = new ArrayList<>(List.of("handoff", "export", "--out", file.toString()));
            if (carry) {
                words.addAll(List.of("--with-session", session.orElseThrow().reference()));
            }
            return app.run(new ExportHandoff(
                            folder,
                            new Transport.File(file),
                            carry ? session.orElseThrow().id() : null))
                    .logged(words)
                    .in(folder)
                    .then(result -> dialog.done("Handoff exported", HandoffText.exported(result)));
        });
    }

    static HandoffTransfer importing(App app, Path folder) {
        String title = "Import a handoff into " + app.host().abbreviate(folder.toString());
        return new HandoffTransfer(
                app,
                title,
                "Then",
                List.of("activate it", "only keep it"),
                (dialog, file, keep) -> app.run(new ImportHandoff(folder, new Transport.File(file), !keep))
                        .logged(List.of("handoff", "import", file.toString(), "--activate")
                                .subList(0, keep ? 3 : 4))
                        .in(folder)
                        .then(result -> dialog.done("Handoff imported", HandoffText.imported(result))));
    }

    private void submit() {
        if (file.text().isBlank()) {
            throw Problem.usage("Name a file.");
        }
        action.start(this, app.host().resolve(file.text().strip()), choice.index() == 1)
                .shown(title);
    }

    private void done(String heading, String report) {
        app.close(this);
        HandoffPane.report(app, heading, report);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }
}
