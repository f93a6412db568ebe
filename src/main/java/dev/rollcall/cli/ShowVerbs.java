package dev.rollcall.cli;

import dev.rollcall.json.Json;
import dev.rollcall.session.Markdown;
import dev.rollcall.session.Outcome;
import dev.rollcall.session.Page;
import dev.rollcall.session.ReadCall;
import dev.rollcall.session.ReadTranscript;
import dev.rollcall.session.Step;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** {@code show}. */
final class ShowVerbs {
    private static final Flag TURN = Flag.valued("turn", "N", "only this turn");
    private static final Flag CALL =
            Flag.valued("call", "ID", "one call in full, by its id or the end of it, also if a clone masked it");

    private ShowVerbs() {}

    static List<Verb> all() {
        return List.of(new Verb(
                "show", "SESSION", "Print a session's transcript as Markdown", List.of(TURN, CALL), ShowVerbs::show));
    }

    private static void show(Invocation call) throws IOException {
        Optional<String> callId = call.value(CALL);
        if (callId.isPresent()) {
            ReadCall.Result result = call.run(new ReadCall(call.session(), callId.get()));
            call.report(result, () -> call.print(Markdown.of(result)));
            return;
        }
        ReadTranscript command = new ReadTranscript(call.session(), call.count(TURN, 0));
        if (!call.json()) {
            call.run(command, Page.class, page -> call.print(Markdown.of(page)));
            return;
        }
        // Turn by turn, since a transcript may not fit in memory.
        AtomicBoolean first = new AtomicBoolean(true);
        int turns = call.run(
                command, Page.class, page -> call.write((first.getAndSet(false) ? "[" : ",") + json(page) + "\n"));
        call.write(turns == 0 ? "[]\n" : "]\n");
    }

    private static Json json(Page page) {
        List<Json> steps = new ArrayList<>();
        for (Step step : page.steps()) {
            Json json = Json.OBJECT
                    .with("kind", step.getClass().getSimpleName().toLowerCase(Locale.ROOT))
                    .with("at", Times.iso(step.at()));
            if (step instanceof Step.Call used) {
                Outcome outcome = page.outcome(used);
                json = json.with("callId", used.id())
                        .with("tool", used.tool())
                        .with("input", used.input())
                        .with("failed", outcome.failed())
                        .with("output", outcome.result().text());
            }
            steps.add(step instanceof Step.Said said ? json.with("text", said.text()) : json);
        }
        return Json.OBJECT
                .with("turn", page.turn())
                .with("aborted", page.aborted())
                .with("steps", Json.array(steps));
    }
}
