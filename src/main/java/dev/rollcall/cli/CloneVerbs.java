package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.clone.CloneResult;
import dev.rollcall.clone.CloneSession;
import dev.rollcall.clone.Destination;
import dev.rollcall.clone.RepairSession;
import dev.rollcall.clone.Statistics;
import dev.rollcall.clone.Trim;
import dev.rollcall.clone.TurnSet;
import dev.rollcall.config.Settings;
import dev.rollcall.session.Budget;
import dev.rollcall.session.FindSessions;
import dev.rollcall.text.Units;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code clone} and {@code repair}. */
final class CloneVerbs {
    private static final List<String> MODES = List.of("full", "summary-only", "none");
    private static final Flag STRIP_TOOLS = Flag.valued(
                    "strip-tools", "PRESET", "strip calls by turn: default, aggressive, heavy, extreme or your own")
            .withOptionalValue(Settings::presetNames);
    private static final Flag STRIP_REASONING = Flag.valued(
                    "strip-reasoning", "MODE", "full, summary-only or none; alone, it leaves calls as they are")
            .withOptionalValue(settings -> MODES);
    private static final Flag SMART =
            Flag.toggle("smart", "mask old calls, as with no strip flag, also beside --strip-reasoning");
    private static final Flag BUDGET =
            Flag.valued("budget", "TOKENS", "keep what fits in, say, 60k tokens or 30% of the window");
    private static final Flag PIN = Flag.valued("pin", "TURNS", "keep these turns whole, such as 3,7");
    private static final Flag DROP = Flag.valued("drop", "TURNS", "remove these turns, such as 4-6");
    private static final Flag FORCE = Flag.toggle("force", "skip lines that cannot be read");
    private static final Flag PORTABLE =
            Flag.toggle("portable", "keep nothing encrypted and no ids, for another account");
    private static final Flag PROVIDER = Flag.valued("provider", "ID", "move the copy to another model provider");
    static final Flag TARGET_CWD = Flag.valued("target-cwd", "DIR", "move the copy to another folder");
    private static final Flag NAME = Flag.valued("name", "NAME", "name the copy");
    private static final Flag OUTPUT = Flag.valued("output", "FILE", "write to this new file, and register nothing")
            .withLetter("o");
    private static final Flag DRY_RUN = Flag.toggle("dry-run", "report what would happen, and write nothing");
    private static final Flag VERBOSE =
            Flag.toggle("verbose", "add counts of what was removed").withLetter("v");

    private CloneVerbs() {}

    static List<Verb> all() {
        return List.of(
                new Verb(
                        "clone",
                        "SESSION...",
                        "Write a lean copy of a session that Codex lists, shows and resumes",
                        List.of(
                                STRIP_TOOLS,
                                STRIP_REASONING,
                                SMART,
                                BUDGET,
                                PIN,
                                DROP,
                                PORTABLE,
                                PROVIDER,
                                TARGET_CWD,
                                NAME,
                                OUTPUT,
                                FORCE,
                                DRY_RUN,
                                VERBOSE),
                        CloneVerbs::cloneAll),
                new Verb(
                        "repair",
                        "SESSION",
                        "Write a mended copy of a session, trimming only what it must",
                        List.of(PORTABLE, PROVIDER, TARGET_CWD, NAME, OUTPUT, DRY_RUN, VERBOSE),
                        CloneVerbs::repair));
    }

    private static void cloneAll(Invocation call) throws IOException {
        List<String> sessions = call.sessions();
        if (sessions.size() > 1 && (call.has(OUTPUT) || call.has(NAME))) {
            throw Problem.usage("--output and --name are for one session, and " + sessions.size() + " are named.");
        }
        Trim trim = trim(call);
        if (sessions.size() > 1) {
            call.run(new FindSessions(sessions));
        }
        List<CloneResult> results = new ArrayList<>();
        try {
            for (String session : sessions) {
                results.add(call.run(
                        new CloneSession(session, trim, destination(call), call.has(FORCE), call.has(DRY_RUN))));
            }
        } finally {
            // If one fails, the user still learns of those that were written.
            if (!results.isEmpty()) {
                call.report(
                        sessions.size() == 1 ? results.getFirst() : results,
                        () -> results.forEach(result -> call.print(describe(result, call, call.has(VERBOSE)))));
            }
        }
    }

    private static void repair(Invocation call) throws IOException {
        CloneResult result =
                call.run(new RepairSession(call.session(), call.has(PORTABLE), destination(call), call.has(DRY_RUN)));
        call.report(result, () -> call.print(describe(result, call, call.has(VERBOSE))));
    }

    private static Trim trim(Invocation call) {
        Optional<String> preset = call.value(STRIP_TOOLS);
        Optional<String> mode = call.value(STRIP_REASONING);
        if (preset.isPresent() && call.has(SMART)) {
            throw Problem.usage("Choose --smart or --strip-tools, not both.");
        }
        Trim trim = preset.isPresent()
                ? Trim.preset(preset.get())
                : mode.isEmpty() || call.has(SMART) ? Trim.SMART : Trim.NOTHING;
        Optional<String> budget = call.value(BUDGET);
        return trim.withReasoning(reasoning(mode.orElse("")))
                .withBudget(budget.isPresent() ? Budget.parse(budget.get()) : null)
                .withTurns(turns(call, PIN), turns(call, DROP))
                .withPortable(call.has(PORTABLE));
    }

    private static Trim.Reasoning reasoning(String word) {
        for (Trim.Reasoning reasoning : Trim.Reasoning.values()) {
            if (word.isEmpty() || reasoning.word().equals(word)) {
                return reasoning;
            }
        }
        throw Problem.usage("--strip-reasoning is " + String.join(", ", MODES) + "; not \"" + word + "\".");
    }

    private static TurnSet turns(Invocation call, Flag flag) {
        return call.has(flag) ? TurnSet.parse(String.join(",", call.values(flag))) : TurnSet.NONE;
    }

    private static Destination destination(Invocation call) {
        return new Destination(
                call.value(NAME).orElse(null),
                call.path(OUTPUT).orElse(null),
                call.path(TARGET_CWD).orElse(null),
                call.value(PROVIDER).orElse(null));
    }

    static String describe(CloneResult result, Invocation call, boolean verbose) {
        Statistics counts = result.statistics();
        Table table = new Table("ll")
                .row(
                        "On resume",
                        Units.tokens(result.tokensBefore(), result.tokensBeforeRecorded()) + " -> "
                                + Units.tokens(result.tokensAfter(), false) + " tokens, "
                                + Units.percent(result.tokensBefore(), result.contextWindow()) + "% -> "
                                + Units.percent(result.tokensAfter(), result.contextWindow()) + "% of the window")
                .row(
                        "On disk",
                        Units.bytes(counts.originalSizeBytes()) + " -> " + Units.bytes(counts.outputSizeBytes()));
        if (verbose) {
            table.row("Turns", counts.turnCountOriginal() + " -> " + counts.turnCountOutput())
                    .row(
                            "Calls",
                            counts.functionCallsRemoved() + " removed, " + counts.functionCallsTruncated()
                                    + " cut down")
                    .row(
                            "Removed",
                            Units.count(counts.reasoningBlocksRemoved(), "reasoning block") + ", "
                                    + Units.count(counts.eventMessagesRemoved(), "event") + ", "
                                    + Units.count(counts.turnContextRecordsRemoved(), "turn context"));
        }
        if (!result.mended().isEmpty()) {
            table.row(
                    "Mended",
                    result.mended().getFirst().message()
                            + (result.mended().size() > 1
                                    ? " And " + (result.mended().size() - 1) + " more."
                                    : ""));
        }
        if (result.dryRun()) {
            return "Would write \"" + result.cloneThreadName() + "\"\n" + table.render("  ");
        }
        table.row("File", call.host().abbreviate(result.clonedSessionFilePath().toString()));
        String resume = result.resumeCommand() == null
                ? ""
                : "\n" + (result.registered() ? "" : "Codex will list it once it has been resumed. ")
                        + "Resume it with:\n  " + result.resumeCommand();
        String folder = result.resumable() && !new File(result.cwd()).isDirectory()
                ? "\nIts folder, " + result.cwd() + ", is not here. To work in this one, clone with --target-cwd ."
                : "";
        return "Wrote \"" + result.cloneThreadName() + "\"\n" + table.render("  ") + folder + resume;
    }
}
