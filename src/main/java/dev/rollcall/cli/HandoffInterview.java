package dev.rollcall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.json.Json;
import dev.rollcall.text.secret.Secrets;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The questions of {@code handoff save --interactive}. Without a terminal, the answers are the lines of the input. */
final class HandoffInterview {
    private HandoffInterview() {}

    static Draft hold(Console console) throws IOException {
        if (!console.interactive()) {
            Iterator<String> lines = new BufferedReader(new InputStreamReader(console.in(), UTF_8))
                    .lines()
                    .iterator();
            return ask(console, prompt -> lines.hasNext() ? lines.next() : "");
        }
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .encoding(UTF_8)
                .provider("exec")
                .dumb(true)
                .build()) {
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(terminal)
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .build();
            return ask(console, prompt -> {
                try {
                    return reader.readLine(prompt);
                } catch (EndOfFileException done) {
                    return "";
                } catch (UserInterruptException interrupted) {
                    throw Problem.cancelled();
                }
            });
        }
    }

    private static Draft ask(Console console, UnaryOperator<String> prompt) {
        String goal = prompt.apply("Goal: ");
        if (goal.isBlank()) {
            throw Problem.failed("The goal is required, so nothing was saved.");
        }
        console.note("Give one entry a line. An empty line ends each list.");
        Json draft = Json.OBJECT.with("goal", goal);
        for (DraftList list : DraftList.ASKED) {
            StringJoiner entries = new StringJoiner("\n");
            String question = list.title() + ": ";
            for (String entry = prompt.apply(question); !entry.isBlank(); entry = prompt.apply(question)) {
                entries.add(entry);
            }
            // Redacted as one text, since a pasted key spans many lines.
            draft = draft.with(
                    list.key(),
                    Json.array(Secrets.redact(entries.toString())
                            .lines()
                            .map(Json::of)
                            .toList()));
        }
        return Draft.validated(draft);
    }

    private record DraftList(String key, String title) {
        static final List<DraftList> ASKED = List.of(
                new DraftList("progress", "Progress"),
                new DraftList("decisions", "Decision"),
                new DraftList("validation", "Validation"),
                new DraftList("risks", "Risk"),
                new DraftList("nextActions", "Next action"),
                new DraftList("files", "File"));
    }
}
