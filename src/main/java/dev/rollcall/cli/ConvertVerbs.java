package dev.rollcall.cli;

import dev.rollcall.convert.Conversion;
import dev.rollcall.convert.Convert;
import dev.rollcall.convert.ConvertOptions;
import dev.rollcall.convert.PreviewConversion;
import dev.rollcall.session.Budget;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** The command that moves a session to Claude Code. */
final class ConvertVerbs {
    private static final Flag DRY_RUN = Flag.toggle("dry-run", "print the converted JSONL and write nothing");
    private static final Flag PROJECT =
            Flag.valued("project", "PATH", "the folder to resume in (default: the session's)");
    private static final Flag CLAUDE_DIR =
            Flag.valued("claude-dir", "DIR", "Claude Code's folder (default: $CLAUDE_CONFIG_DIR, else ~/.claude)");
    private static final Flag BUDGET =
            Flag.valued("budget", "TOKENS", "the most that the model receives: 60k, or 30% of 200k (default: 120k)");
    private static final Flag SEARCH_TOOLS = Flag.toggle("search-tools", "write plain rg commands as Grep and Glob");
    private static final Flag VERBOSE = Flag.toggle("verbose", "also tell turns, lines and paths, on stderr")
            .withLetter("v");

    private ConvertVerbs() {}

    static List<Verb> all() {
        return List.of(new Verb(
                "convert",
                "SESSION",
                "Convert a session into one that Claude Code resumes",
                List.of(DRY_RUN, PROJECT, CLAUDE_DIR, BUDGET, SEARCH_TOOLS, VERBOSE),
                ConvertVerbs::convert));
    }

    private static void convert(Invocation call) throws IOException {
        Optional<String> budget = call.value(BUDGET);
        ConvertOptions options = new ConvertOptions(
                call.path(PROJECT).orElse(null),
                call.path(CLAUDE_DIR).orElse(null),
                budget.isPresent() ? Budget.parse(budget.get()) : null,
                call.has(SEARCH_TOOLS));
        boolean dryRun = call.has(DRY_RUN);
        OutputStream jsonl =
                call.json() ? OutputStream.nullOutputStream() : call.console().out();
        Conversion done = call.run(
                dryRun ? new PreviewConversion(call.session(), options, jsonl) : new Convert(call.session(), options));
        if (!done.projectExists()) {
            call.console()
                    .note(
                            options.project() == null
                                    ? Conversion.absence(done.project())
                                    : "The --project folder, " + done.project() + ", does not exist yet.");
        }
        if (call.has(VERBOSE)) {
            call.console()
                    .note(String.join(
                            "\n",
                            "Source:  " + done.sourcePath(),
                            "Output:  " + done.path() + (dryRun ? " (not written)" : ""),
                            "Project: " + done.project(),
                            "Turns:   " + done.carried().turns(),
                            "Lines:   " + done.lines() + " (" + Units.bytes(done.bytes()) + ")"));
        }
        call.report(done, () -> {
            if (!dryRun) {
                String carried = String.join(", ", done.carried().phrases());
                call.print(
                        "Converted \"" + done.title() + "\": " + (carried.isEmpty() ? "it is empty" : carried) + ".");
                call.print("On resume the model receives " + done.onResume() + ".");
                call.print("Resume it with:\n  " + done.resumeCommand());
            }
        });
    }
}
