package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.ListRecoverable;
import dev.rollcall.handoff.RecoverSession;
import dev.rollcall.text.Times;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.util.List;

/** The verbs that recover a session's messages, as material for a handoff. */
final class RecoverVerbs {
    private RecoverVerbs() {}

    static List<Verb> all() {
        return List.of(
                new Verb(
                        "handoff recover list",
                        "",
                        "List sessions, without absolute paths",
                        List.of(),
                        RecoverVerbs::list),
                new Verb(
                        "handoff recover",
                        "SESSION",
                        "Print a session's visible messages, redacted",
                        List.of(),
                        RecoverVerbs::recover));
    }

    private static void list(Invocation call) throws IOException {
        ListRecoverable.Result result = call.run(new ListRecoverable());
        call.report(result, () -> {
            Table table = new Table("lrll").row("ID", "AGE", "PROJECT", "TITLE");
            for (ListRecoverable.Row row : result.sessions()) {
                table.row(row.id(), Units.age(row.updatedAt(), call.host().now()), row.project(), row.title());
            }
            call.print(result.sessions().isEmpty() ? "No sessions." : table.toString());
        });
    }

    private static void recover(Invocation call) throws IOException {
        RecoverSession.Result result = call.run(new RecoverSession(call.session()));
        call.report(result, () -> {
            for (RecoverSession.Message message : result.messages()) {
                call.print("## " + message.role() + ", " + Times.iso(message.at()) + "\n\n" + message.text() + "\n");
            }
        });
        if (!result.complete()) {
            throw Problem.failed("Stopped at line " + result.stoppedAtLine()
                    + " of the session: a message there has an unknown shape.");
        }
    }
}
