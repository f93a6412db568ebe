package dev.rollcall.tui.command;

import dev.rollcall.bus.Problem;
import dev.rollcall.cli.Flag;
import dev.rollcall.cli.Verb;
import dev.rollcall.cli.Verbs;
import dev.rollcall.config.Settings;
import dev.rollcall.text.Shell;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Confirm;
import dev.rollcall.tui.app.Pager;
import dev.rollcall.tui.app.Prompt;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.app.Task;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jline.reader.Parser;
import org.jline.reader.SyntaxError;
import org.jline.reader.impl.DefaultParser;

/** The {@code :} line: the command line's own grammar, with history and completion. */
public final class CommandLine {
    private static final String HINT = "Tab completes, Up recalls, help lists the commands, Esc goes back.";

    private CommandLine() {}

    public static void open(App app) {
        Editor editor = new Editor("");
        app.run(new CommandHistory("")).then(editor::recall);
        app.prompt(new Prompt(app, ":", editor, HINT, line -> enter(app, line)).completedBy(CommandLine::complete));
    }

    private static void enter(App app, String line) {
        List<String> words = words(line, Parser.ParseContext.ACCEPT_LINE);
        if (words.isEmpty()) {
            return;
        }
        app.run(new CommandHistory(line));
        if (words.equals(List.of("q")) || words.equals(List.of("quit"))) {
            app.quit();
        } else {
            run(app, words);
        }
    }

    /** Runs a command line on the selected session, and shows what it prints or asks. */
    public static void run(App app, List<String> words) {
        String line = "rollcall " + Shell.join(words);
        String selected = app.desk().selection().map(Selection::id).orElse("");
        Task<TypedCommand.Outcome> task =
                app.run(new TypedCommand(app.tasks().bus(), words, selected)).shown(line);
        task.each(TypedCommand.Question.class, question -> ask(app, line, task, question))
                .then(outcome -> report(app, line, outcome));
    }

    private static void ask(App app, String line, Task<?> task, TypedCommand.Question question) {
        List<Styled> lines = new ArrayList<>(question.printed().isBlank() ? List.of() : styled(question.printed()));
        lines.addAll(Styled.lines(question.text(), Style.STRONG));
        Consumer<Boolean> answer = agreed -> {
            task.waiting(false);
            question.answer().add(agreed);
        };
        task.waiting(true);
        app.open(new Confirm(app, line, lines, question.word(), () -> answer.accept(true))
                .otherwise(() -> answer.accept(false)));
    }

    private static void report(App app, String line, TypedCommand.Outcome outcome) {
        if (outcome.declined()) {
            app.say("Nothing was changed.");
            return;
        }
        String exit = outcome.exitCode() == 0 ? "" : "exit " + outcome.exitCode() + ": ";
        app.tasks().log(Styled.of(exit, Style.BAD).add("$ ", Style.FAINT).add(line));
        app.changed();
        if (outcome.output().isBlank()) {
            app.say(exit.isEmpty() ? "Done: " + line : exit + line);
        } else {
            app.open(new Pager(app, exit + line, styled(outcome.output())));
        }
    }

    private static List<Styled> styled(String output) {
        return output.contains("\n@@ ") ? Styled.diff(output) : Styled.lines(output, Style.PLAIN);
    }

    private static List<String> words(String line, Parser.ParseContext context) {
        try {
            String typed = context == Parser.ParseContext.COMPLETE ? line : line.strip();
            List<String> words = new DefaultParser()
                    .eofOnUnclosedQuote(true)
                    .parse(typed, typed.length(), context)
                    .words();
            boolean named = words.size() > 1 && words.getFirst().equals("rollcall");
            return typed.isEmpty() && context != Parser.ParseContext.COMPLETE
                    ? List.of()
                    : words.subList(named ? 1 : 0, words.size());
        } catch (SyntaxError unclosed) {
            throw Problem.usage("A quote is not closed.");
        }
    }

    /** Types as much of the word as is certain, and returns the choices that remain. */
    private static String complete(Editor editor) {
        List<String> words = words(editor.beforeCursor(), Parser.ParseContext.COMPLETE);
        String start = words.getLast();
        List<String> choices = choices(String.join(" ", words.subList(0, words.size() - 1)) + " ").stream()
                .filter(choice -> choice.startsWith(start) && (!choice.startsWith("-") || !start.isEmpty()))
                .distinct()
                .toList();
        if (choices.isEmpty()) {
            return "Nothing starts that way.";
        }
        String common = choices.getFirst();
        for (String choice : choices) {
            while (!choice.startsWith(common)) {
                common = common.substring(0, common.length() - 1);
            }
        }
        editor.type(common.substring(start.length()) + (choices.size() == 1 ? " " : ""));
        return choices.size() == 1 ? "" : String.join("  ", choices.subList(0, Math.min(choices.size(), 50)));
    }

    private static List<String> choices(String before) {
        String typed = before.stripLeading();
        List<String> choices = new ArrayList<>();
        for (Verb verb : Verbs.all()) {
            String name = verb.name() + " ";
            if (typed.startsWith(name)) {
                for (Flag flag : verb.flags()) {
                    if (flag.takesValue() && typed.endsWith(" --" + flag.name() + " ")) {
                        return flag.choices().apply(Settings.DEFAULTS);
                    }
                    choices.add("--" + flag.name());
                }
                Flag.GLOBAL.forEach(flag -> choices.add("--" + flag.name()));
            } else if (name.startsWith(typed)) {
                choices.add(name.substring(typed.length(), name.indexOf(' ', typed.length())));
            }
        }
        return choices;
    }
}
