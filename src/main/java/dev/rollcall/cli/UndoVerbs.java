package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.store.Journal;
import dev.rollcall.text.Units;
import dev.rollcall.undo.LastChange;
import dev.rollcall.undo.Undo;
import java.io.IOException;
import java.util.List;

/** {@code undo}. */
final class UndoVerbs {
    private static final Flag SKIP =
            Flag.toggle("skip", "keep the last change, and let the next undo reach the one before");

    private UndoVerbs() {}

    static List<Verb> all() {
        return List.of(new Verb(
                "undo", "", "Take back the last change made to this Codex home", List.of(SKIP), UndoVerbs::undo));
    }

    private static void undo(Invocation call) throws IOException {
        Journal.Change change = call.run(new LastChange())
                .orElseThrow(() -> Problem.failed(
                        "There is nothing to undo in " + call.host().codexDir() + "."));
        String age = Units.age(change.at(), call.host().now());
        call.confirm((call.has(SKIP) ? "Keep for good: " : "Undo: ") + change.description() + " (" + age + " ago)?");
        Undo.Result result = call.run(new Undo(change.id(), call.has(SKIP)));
        call.report(result, () -> call.print((result.undone() ? "Undone: " : "Kept: ") + result.description()));
    }
}
