package dev.rollcall.handoff.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tells tests, builds and linters from other shell commands. */
enum CheckCommand {
    NONE,
    /** The command's exit code is that of the check. */
    DECISIVE,
    /** Something after the check, such as {@code | tail} or {@code || true}, sets the exit code. */
    MASKED;

    private static final int LONGEST_READ = 4000;
    private static final Set<String> CHECKERS = words("pytest unittest tox nox nose2 mypy pyright ruff flake8"
            + " pylint compileall jest vitest mocha ava tsc eslint biome playwright cypress webpack rspec"
            + " rubocop phpunit phpstan pest mvn mvnw gradle gradlew sbt javac make gmake ninja cmake ctest meson gcc"
            + " g++ clang clang++ rustc xcodebuild msbuild golangci-lint shellcheck bats pre-commit latexmk pdflatex");
    /** Programs that check only when a task or script of theirs says so. */
    private static final Set<String> RUNNERS = words("npm pnpm yarn bun deno node tsx cargo go dotnet swift mix rake"
            + " rails composer bazel bazelisk just task docker podman flutter dart zig lein stack cabal vite next nx"
            + " turbo ng terraform helm python python3 py ruby php perl bash sh zsh pwsh hatch");

    private static final Set<String> WRAPPERS = words("sudo env time timeout nice xvfb-run npx bunx uvx uv poetry pdm"
            + " pipenv bundle run exec coverage do then if !");
    private static final Set<String> TASKS = words("test tests spec specs build check checks lint typecheck verify"
            + " validate clippy vet compile e2e nextest smoke analyze tsc");

    /** Words of which every check has at least one. */
    static String telltales() {
        return String.join(" ", CHECKERS) + " " + String.join(" ", TASKS) + " ci";
    }

    static CheckCommand of(String command) {
        CheckCommand kind = NONE;
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        // What follows a here-document's marker is data.
        int document = command.indexOf("<<");
        int end = Math.min(LONGEST_READ, document < 0 ? command.length() : document);
        char quote = 0;
        boolean masks = false;
        for (int at = 0; at <= end; at++) {
            char c = at < end ? command.charAt(at) : '\n';
            if (at < end && (quote == 0 ? c == '"' || c == '\'' : c == quote)) {
                quote = quote == 0 ? c : 0;
            } else if (at < end && (quote != 0 || " \t\n;|&()".indexOf(c) < 0 || command.startsWith(">&", at - 1))) {
                word.append(c);
            } else if (c != '\n' || !command.startsWith("\\", at - 1) || at == end) {
                if (!word.isEmpty()) {
                    words.add(word.toString());
                    word.setLength(0);
                }
                if (c != ' ' && c != '\t' && !words.isEmpty()) {
                    kind = isCheck(words) ? DECISIVE : kind != NONE && masks ? MASKED : kind;
                    masks = !command.startsWith("&&", at) && !command.startsWith(") &&", at) && !isStrict(command, at);
                    words.clear();
                }
            }
        }
        return kind;
    }

    /** Whether the shell was told not to go on past a failure at this separator. */
    private static boolean isStrict(String command, int at) {
        return !command.startsWith("||", at) && command.contains(command.startsWith("|", at) ? "pipefail" : "set -e");
    }

    private static boolean isCheck(List<String> words) {
        int at = 0;
        while (at < words.size() - 1 && isPrefix(words.get(at))) {
            at++;
        }
        String program = baseName(words.get(at));
        List<String> arguments = words.subList(at + 1, words.size());
        if (arguments.contains("--version") || arguments.contains("--help") || arguments.contains("install")) {
            return program.startsWith("mvn") && arguments.contains("install");
        }
        if (RUNNERS.contains(program) || program.startsWith("python3.")) {
            for (String argument : arguments.subList(0, Math.min(4, arguments.size()))) {
                if (argument.indexOf(' ') < 0 && (CHECKERS.contains(baseName(argument)) || namesTask(argument))) {
                    return !arguments.contains("add");
                }
            }
            return false;
        }
        return CHECKERS.contains(program)
                || (words.get(at).contains("/")
                        && (namesTask(program) || words.get(at).contains("ci/")));
    }

    private static boolean isPrefix(String word) {
        return WRAPPERS.contains(word)
                || word.contains("=")
                || word.startsWith("-")
                || Character.isDigit(word.charAt(0));
    }

    private static boolean namesTask(String name) {
        int start = 0;
        for (int at = 0; at <= name.length(); at++) {
            if (at == name.length() || !Character.isLetterOrDigit(name.charAt(at))) {
                if (TASKS.contains(name.substring(start, at))) {
                    return true;
                }
                start = at + 1;
            }
        }
        return false;
    }

    private static String baseName(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return name.endsWith(".exe") || name.endsWith(".cmd") ? name.substring(0, name.length() - 4) : name;
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }
}
