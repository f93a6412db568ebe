package dev.rollcall.program;

import dev.rollcall.bus.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs git in one folder, without the repository's hooks or file monitor. */
public final class Git {
    private static final byte[] NO_INPUT = {};

    private final Host host;
    private final List<String> program;

    /** The options stand before each subcommand, as {@code --git-dir} must. Fails if there is no git. */
    public Git(Host host, Path folder, String... options) throws IOException {
        Path git = host.program("git").orElseThrow(() -> new IOException("git is not on PATH"));
        this.host = host.withWorkingDir(folder);
        this.program = new ArrayList<>(List.of(git.toString(), "--no-optional-locks"));
        for (String setting : List.of("core.hooksPath=/dev/null", "core.fsmonitor=false", "log.showSignature=false")) {
            program.addAll(List.of("-c", setting));
        }
        program.addAll(List.of(options));
    }

    public static boolean isInstalled(Host host) {
        return host.program("git").isPresent();
    }

    /** Starts a subcommand that changes nothing. Queries run side by side until their answers are read. */
    public Query ask(String... arguments) throws IOException {
        return new Query(arguments);
    }

    /** Runs a subcommand to its end, and fails with git's own words. The output holds warnings too. */
    public String run(byte[] input, String... arguments) throws IOException {
        return Child.run(process(arguments), input).requireSuccess();
    }

    private ProcessBuilder process(String... arguments) {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments));
        ProcessBuilder builder = host.process(command);
        // Git sets GIT_DIR and its like for hooks, and they would point it at another repository.
        builder.environment()
                .keySet()
                .removeIf(name ->
                        name.startsWith("GIT_") && !name.startsWith("GIT_CONFIG_") && !name.equals("GIT_EXEC_PATH"));
        return builder;
    }

    /** The entries of an output made with {@code -z}. */
    public static List<String> entries(String output) {
        List<String> entries = new ArrayList<>(List.of(output.split("\0", -1)));
        entries.removeIf(String::isEmpty);
        return entries;
    }

    /** A running query, whose answer can be read once. */
    public final class Query {
        private final String[] arguments;
        private final Process process;

        private Query(String[] arguments) throws IOException {
            this.arguments = arguments;
            this.process = process(arguments)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        }

        /** Its output without warnings, or empty if git said no. */
        public Optional<String> answer() throws IOException {
            Child ended = Child.finish("git", process, NO_INPUT);
            return ended.succeeded() ? Optional.of(ended.output()) : Optional.empty();
        }

        /** The output of a query that must succeed. One that fails is run again, to hear why. */
        public String require() throws IOException {
            Optional<String> answer = answer();
            return answer.isPresent() ? answer.get() : run(NO_INPUT, arguments);
        }
    }
}
