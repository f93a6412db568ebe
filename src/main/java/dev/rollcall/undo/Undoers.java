package dev.rollcall.undo;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.clone.CloneUndo;
import dev.rollcall.convert.Convert;
import dev.rollcall.memory.change.Changer;
import dev.rollcall.session.Archive;
import dev.rollcall.store.Journal;
import java.io.IOException;

/** Which feature undoes each kind of change. */
final class Undoers {
    private Undoers() {}

    /** Undoes a change, or throws a refusal that says why it cannot be. */
    static void undo(Journal.Change change, Job job) throws IOException {
        switch (change.kind()) {
            case Convert.KIND -> Convert.undo(change);
            case Changer.KIND -> Changer.undo(change, job);
            case Archive.KIND -> Archive.undo(change, job);
            case CloneUndo.KIND -> CloneUndo.undo(change, job);
            default ->
                throw Problem.refused("This release cannot undo a change of the kind \"" + change.kind() + "\".");
        }
    }
}
