package dev.rollcall.clone;

import dev.rollcall.bus.Host;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.NewItems;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.json.Json;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.util.List;

/** The one message in a clone that tells the model how to get back what was masked. */
public final class Note {
    private static final String OPENING = "<rollcall_note>";

    private Note() {}

    static Json of(Summary source, Host host) {
        String command = Shell.join(List.of(
                host.command(),
                "show",
                source.reference(host),
                "--call",
                "ID",
                "--codex-dir",
                host.codexDir().toString()));
        return NewItems.message(
                "developer",
                OPENING
                        + "\nOlder tool calls here were cut down to save context, and each output shows its id as [masked ...]. "
                        + "To print such a call and its output in full, put the id in place of the flag's value and run:\n`"
                        + command + "`\nWrite new calls in full, as usual.\n</rollcall_note>");
    }

    /** Whether a session has one, and so depends on its source for what was masked. */
    public static boolean isIn(Session session) throws IOException {
        try (RolloutReader reader = new RolloutReader()) {
            for (Entry entry : session.entriesAndSnapshot()) {
                if (entry.kind() == Kind.INSTRUCTIONS && is(entry.kind(), reader.payload(entry))) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean is(Kind kind, Json item) {
        return kind == Kind.INSTRUCTIONS
                && item.get("content")
                        .first()
                        .get("text")
                        .head(OPENING.length())
                        .equals(OPENING);
    }
}
