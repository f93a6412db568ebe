package dev.rollcall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Problem;
import dev.rollcall.config.Settings;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes a shell's completion script: the command table as one shell function, followed by fixed code that reads it.
 * Only the ids of sessions need a run of rollcall when Tab is pressed.
 */
final class Completion {
    private static final List<String> SHELLS = List.of("bash", "zsh");

    /** From a {@code case} pattern to the lines of shell that print its candidates. */
    private final Map<String, Set<String>> table = new LinkedHashMap<>();

    private record Script(String shell, String script) {}

    private Completion() {}

    static List<Verb> verbs() {
        return List.of(new Verb(
                "completion", "SHELL", "Print the completion script for bash or zsh", List.of(), Completion::print));
    }

    private static void print(Invocation call) throws IOException {
        String shell = call.operand(0);
        if (!SHELLS.contains(shell)) {
            throw Problem.usage("There is no completion for \"" + shell + "\".").next("Name bash or zsh.");
        }
        String script = (shell.equals("zsh") ? "#compdef rollcall\n" : "")
                + new Completion().tableFunction()
                + resource("completion.sh")
                + resource("completion." + shell);
        call.report(new Script(shell, script), () -> call.print(script.stripTrailing()));
    }

    private String tableFunction() {
        List<Verb> verbs = Verbs.all();
        Map<String, String> summaries = new HashMap<>();
        verbs.forEach(verb -> summaries.put(verb.name(), verb.summary()));
        for (Verb verb : verbs) {
            addName(verb, summaries);
            addOperands(verb);
            addFlags(verb.name() + " OPTIONS", Shell.quote(verb.name() + " "), verb.flags());
        }
        addFlags("OPTIONS", "*' '", Flag.GLOBAL);
        StringBuilder function = new StringBuilder("_rollcall_table() {\n  case $1 in\n");
        table.forEach((pattern, lines) -> {
            function.append("    ").append(pattern).append(")\n");
            lines.forEach(line -> function.append("      ").append(line).append('\n'));
            function.append("      ;;\n");
        });
        return function + "    *) return 1 ;;\n  esac\n}\n";
    }

    private void addName(Verb verb, Map<String, String> summaries) {
        List<String> words = verb.words();
        for (int i = 0; i < words.size(); i++) {
            String summary = summaries.getOrDefault(String.join(" ", words.subList(0, i + 1)), "more commands");
            row(Shell.quote(String.join(" ", words.subList(0, i)))).add(echo(words.get(i) + ":" + summary));
        }
    }

    private void addOperands(Verb verb) {
        Set<String> row = row(Shell.quote(verb.name()));
        if (verb.operands().contains("SESSION") || verb.operands().contains("THREAD")) {
            row.add("_rollcall_sessions");
        } else {
            row.addAll(values(verb.operands(), verb.operands().equals("SHELL") ? SHELLS : List.of()));
        }
    }

    private void addFlags(String key, String verbPattern, List<Flag> flags) {
        for (Flag flag : flags) {
            row(Shell.quote(key)).add(echo("--" + flag.name() + ":" + flag.help()));
            if (flag.takesValue()) {
                String value = flag.optional() ? "=VALUE" : " VALUE";
                String pattern = verbPattern + Shell.quote("--" + flag.name() + value);
                if (!flag.letter().isEmpty()) {
                    pattern += " | " + verbPattern + Shell.quote("-" + flag.letter() + value);
                }
                // The script outlives this folder's config file, and runs as code, so it holds only built-in choices.
                row(pattern).addAll(values(flag.value(), flag.choices().apply(Settings.DEFAULTS)));
            }
        }
    }

    private static List<String> values(String synopsis, List<String> choices) {
        if (synopsis.contains("DIR")) {
            return List.of(echo("FOLDERS"));
        }
        if (synopsis.contains("FILE") || synopsis.contains("PATH")) {
            return List.of(echo("FILES"));
        }
        return choices.isEmpty() ? List.of() : List.of(echo(choices.toArray(new String[0])));
    }

    private Set<String> row(String pattern) {
        return table.computeIfAbsent(pattern, _ -> new LinkedHashSet<>());
    }

    private static String echo(String... lines) {
        return "printf '%s\\n' " + Shell.join(List.of(lines));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(Completion.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
