package dev.rollcall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.config.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.jspecify.annotations.Nullable;

/** Runs one command line and turns its outcome into an exit code. */
public final class Cli {
    /** The parts above the command line that it can start. */
    public interface App {
        /** Runs the full-screen app until the user quits. */
        int open(Host host, boolean ascii) throws IOException;

        /** A host whose every folder is generated scratch data. */
        Host demo(Host real) throws IOException;
    }

    private final Host base;
    private final Bus bus;
    private final Console console;
    private final @Nullable App app;

    /** The command line of a process. Config files and variables still apply to the host. */
    public Cli(Host host, Bus bus, Console console, @Nullable App app) {
        this.base = host;
        this.bus = bus;
        this.console = console;
        this.app = app;
    }

    /** The command line inside the app, whose host is settled. */
    public Cli(Host host, Bus bus, Console console) {
        this(host, bus, console, null);
    }

    public int run(List<String> words) {
        try {
            try {
                return dispatch(words);
            } finally {
                console.out().flush();
            }
        } catch (IOException | RuntimeException failure) {
            Problem problem = Problem.of(failure);
            if (problem.getCause() instanceof IOException cause && isBrokenPipe(cause)) {
                return 0; // The reader, such as head, has all that it wants.
            }
            console.note("rollcall: " + problem.getMessage());
            if (base.variable("ROLLCALL_DEBUG").isPresent()) {
                StringWriter trace = new StringWriter();
                problem.printStackTrace(new PrintWriter(trace));
                console.note(trace.toString());
            }
            return problem.kind().exitCode();
        }
    }

    /** Only the message tells, and it is in the user's language, so a pipe is broken here to compare it with. */
    private static boolean isBrokenPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            } catch (IOException broken) {
                return Objects.equals(broken.getMessage(), failure.getMessage());
            }
        } catch (IOException noPipe) {
            // The first failure is the one to report.
        }
        return false;
    }

    private int dispatch(List<String> words) throws IOException {
        List<Integer> positions = Arguments.verbPositions(words);
        List<String> leading = new ArrayList<>();
        for (int position : positions) {
            leading.add(words.get(position));
        }
        if (leading.isEmpty()) {
            return withoutVerb(Arguments.parse(words, Flag.GLOBAL, this::settings));
        }
        if (leading.getFirst().equals("help")) {
            leading.set(0, "--help");
            return dispatch(leading);
        }
        List<Verb> family = Verbs.startingWith(leading.getFirst());
        Verb verb = longestMatch(family, leading);
        if (verb == null) {
            return unknownVerb(family, leading, words);
        }
        List<String> rest = new ArrayList<>(words);
        for (int i = verb.words().size() - 1; i >= 0; i--) {
            rest.remove(positions.get(i).intValue());
        }
        return invoke(verb, rest);
    }

    private static @Nullable Verb longestMatch(List<Verb> family, List<String> leading) {
        Verb best = null;
        for (Verb verb : family) {
            int length = verb.words().size();
            if (length <= leading.size()
                    && verb.words().equals(leading.subList(0, length))
                    && (best == null || length > best.words().size())) {
                best = verb;
            }
        }
        return best;
    }

    private int unknownVerb(List<Verb> family, List<String> leading, List<String> words) throws IOException {
        if (family.isEmpty()) {
            throw Problem.usage("There is no command \"" + leading.getFirst() + "\".")
                    .next(
                            words.getFirst().startsWith("-")
                                    ? "Put the command before its own options. See rollcall --help."
                                    : "See rollcall --help.");
        }
        String two = String.join(" ", leading.subList(0, Math.min(2, leading.size())));
        List<Verb> nearer = family.stream()
                .filter(verb -> verb.name().startsWith(two + " "))
                .toList();
        String commands = Help.verbs(nearer.isEmpty() ? family : nearer);
        if (words.contains("--help") || words.contains("-h")) {
            return print("Commands:\n" + commands);
        }
        throw Problem.usage("\"" + (nearer.isEmpty() ? leading.getFirst() : two) + "\" needs one of these commands:")
                .next(commands);
    }

    private int invoke(Verb verb, List<String> words) throws IOException {
        List<Flag> flags = new ArrayList<>(Flag.GLOBAL);
        flags.addAll(verb.flags());
        CommandLine line;
        try {
            line = Arguments.parse(words, flags, this::settings);
        } catch (Problem problem) {
            throw problem.kind() == Problem.Kind.USAGE
                    ? problem.next("See rollcall " + verb.name() + " --help.")
                    : problem;
        }
        if (Invocation.has(line, Flag.HELP) || Invocation.has(line, Flag.VERSION)) {
            return print(Invocation.has(line, Flag.HELP) ? Help.of(verb) : version());
        }
        if (line.getArgList().size() > verb.mostOperands()) {
            throw Problem.usage("Unexpected \"" + line.getArgList().get(verb.mostOperands()) + "\".")
                    .next("Usage: rollcall " + verb.synopsis());
        }
        Invocation call = new Invocation(verb, line, host(line), bus, console);
        verb.handler().handle(call);
        return call.exitCode();
    }

    private int withoutVerb(CommandLine line) throws IOException {
        if (Invocation.has(line, Flag.VERSION)) {
            return print(version());
        }
        if (app == null || Invocation.has(line, Flag.HELP)) {
            return print(Help.overview());
        }
        if (!line.getArgList().isEmpty()) {
            throw Problem.usage("The command goes before \"--\".").next("See rollcall --help.");
        }
        return app.open(host(line), Invocation.has(line, Flag.ASCII));
    }

    private Host host(CommandLine line) throws IOException {
        Optional<String> dir = Invocation.last(line, Flag.CODEX_DIR);
        Optional<String> program = Invocation.last(line, Flag.CODEX_BIN);
        Host host;
        if (Invocation.has(line, Flag.DEMO)) {
            if (app == null || dir.isPresent()) {
                throw Problem.usage("--demo makes its own Codex home; use it on its own, from a shell.");
            }
            host = app.demo(base);
        } else if (dir.isPresent()) {
            host = base.withCodexDir(base.resolve(dir.get()));
        } else {
            host = app == null ? base : settings().applyTo(base);
        }
        host = program.isPresent() ? host.withCodexBin(base.resolve(program.get())) : host;
        return Invocation.has(line, Flag.READ_ONLY) ? host.asReadOnly() : host;
    }

    private Settings settings() {
        try {
            return Settings.load(base);
        } catch (IOException failure) {
            throw Problem.of(failure);
        }
    }

    private int print(String text) throws IOException {
        console.out().write((text + "\n").getBytes(UTF_8));
        return 0;
    }

    private static String version() {
        return "rollcall "
                + requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(unpackaged build)");
    }
}
