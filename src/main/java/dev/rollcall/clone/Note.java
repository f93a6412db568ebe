package dev.rollcall.clone;

import dev.rollcall.bus.Host;
import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Shell;
import java.util.List;

/** The one message in a clone that tells the model how to get back what was masked. */
final class Note {
    private static final String OPENING = "<rollcall_note>";

    private Note() {}

    static Json of(Summary source, Host host) {
        String reference = source.path().startsWith(host.codexDir())
                ? source.threadId()
                : source.path().toString();
        String command = Shell.join(List.of(
                host.command(),
                "show",
                reference,
                "--call",
                "ID",
                "--codex-dir",
                host.codexDir().toString()));
        return Parts.message(
                "developer",
                OPENING
                        + "\nOlder tool calls here were cut down to save context, and each output shows its id as [masked ...]. "
                        + "To print such a call and its output in full, put the id in place of the flag's value and run:\n`"
                        + command + "`\nWrite new calls in full, as usual.\n</rollcall_note>");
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
