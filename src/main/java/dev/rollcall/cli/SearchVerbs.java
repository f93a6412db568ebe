package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.search.Hit;
import dev.rollcall.search.Place;
import dev.rollcall.search.Search;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Times;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code search}. */
final class SearchVerbs {
    private static final Flag IN = Flag.valued("in", "PLACES", "only in prompts,answers,commands,patches,outputs")
            .withChoices("prompts", "answers", "commands", "patches", "outputs");
    private static final Flag HERE = Flag.toggle("here", "only sessions in this folder or below it");
    private static final Flag SINCE =
            Flag.valued("since", "AGE", "only the last 30m, 12h, 7d or 2w, or from a date such as 2026-03-01");
    private static final Flag LIMIT = Flag.valued("limit", "N", "stop after N hits");

    /** A hit in JSON. */
    public record Found(String threadId, int turn, Place kind, String snippet) {}

    private SearchVerbs() {}

    static List<Verb> all() {
        return List.of(new Verb(
                "search",
                "QUERY...",
                "Find words or \"quoted phrases\" in all sessions, tool output included",
                List.of(IN, HERE, SINCE, LIMIT),
                SearchVerbs::search));
    }

    private static void search(Invocation call) throws IOException {
        call.operand(0);
        Optional<String> since = call.value(SINCE);
        Search search = new Search(
                String.join(" ", call.operands()),
                call.has(IN) ? Place.parse(String.join(",", call.values(IN))) : Place.all(),
                call.has(HERE),
                since.isPresent() ? since(since.get(), call.host().now()) : Instant.EPOCH,
                call.count(LIMIT, Integer.MAX_VALUE));
        if (call.json()) {
            List<Found> found = new ArrayList<>();
            for (Hit hit : call.run(search)) {
                found.add(new Found(hit.threadId(), hit.turn(), hit.kind(), hit.snippet()));
            }
            call.report(found, () -> {});
        } else if (call.run(search, Hit.class, new Printer(call)).isEmpty()) {
            call.console().note("Nothing found.");
        }
    }

    private static Instant since(String text, Instant now) {
        int digits = text.length() - 1;
        int unit = "smhdw".indexOf(text.charAt(digits));
        if (unit >= 0 && text.substring(0, digits).matches("\\d{1,9}")) {
            long[] seconds = {1, 60, 3600, 86_400, 604_800};
            return now.minusSeconds(Long.parseLong(text, 0, digits, 10) * seconds[unit]);
        }
        return Times.parse(text.contains("T") ? text : text + "T00:00:00.000Z")
                .orElseThrow(() -> Problem.usage("--since must be an age such as 12h or 7d, or a date such as"
                        + " 2026-03-01, not \"" + text + "\"."));
    }

    /** Prints hits as they come, under a line for each session. */
    private static final class Printer implements Consumer<Hit> {
        private final Invocation call;
        private String session = "";

        Printer(Invocation call) {
            this.call = call;
        }

        @Override
        public void accept(Hit hit) {
            if (!hit.threadId().equals(session)) {
                call.print((session.isEmpty() ? "" : "\n") + hit.shortId() + "  "
                        + Units.age(hit.at(), call.host().now()) + "  "
                        + Cells.line(call.host().abbreviate(hit.cwd())) + "  " + (hit.archived() ? "[archived] " : "")
                        + Cells.cut(hit.title(), 60));
                session = hit.threadId();
            }
            call.print("  turn " + Cells.padRight(Integer.toString(hit.turn()), 4)
                    + Cells.padRight(hit.kind().singular(), 9) + hit.snippet());
            call.flush();
        }
    }
}
