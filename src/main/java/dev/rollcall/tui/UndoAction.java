package dev.rollcall.tui;

import dev.rollcall.bus.Problem;
import dev.rollcall.store.Journal;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Confirm;
import dev.rollcall.tui.screen.Styled;
import dev.rollcall.undo.LastChange;
import dev.rollcall.undo.Undo;
import java.util.List;

/** Names the last change, and undoes it once the user agrees. */
final class UndoAction {
    private UndoAction() {}

    static void open(App app) {
        app.await(new LastChange(), "Looking", last -> {
            Journal.Change change = last.orElseThrow(() -> Problem.usage("There is nothing to undo."));
            String what = change.description() + ", "
                    + Units.age(change.at(), app.host().now()) + " ago";
            app.open(new Confirm(
                    app,
                    "Undo the last change?",
                    List.of(Styled.of(what)),
                    "",
                    () -> app.run(new Undo(change.id()))
                            .shown("Undoing")
                            .logged("undo")
                            .then(undone -> app.say("Undone: " + undone.description()))));
        });
    }
}
