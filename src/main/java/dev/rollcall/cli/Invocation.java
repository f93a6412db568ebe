package dev.rollcall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Command;
import dev.rollcall.bus.Event;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.json.Reports;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** One use of a verb: its arguments, and the means to run commands, ask and print. */
public final class Invocation {
    private final Verb verb;
    private final CommandLine line;
    private final Host host;
    private final Bus bus;
    private final Console console;
    private int exitCode;

    Invocation(Verb verb, CommandLine line, Host host, Bus bus, Console console) {
        this.verb = verb;
        this.line = line;
        this.host = host;
        this.bus = bus;
        this.console = console;
    }

    public Host host() {
        return host;
    }

    public Console console() {
        return console;
    }

    public boolean has(Flag flag) {
        return has(line, flag);
    }

    /** The flag's last value. It is empty text when an optional value was left out. */
    public Optional<String> value(Flag flag) {
        return last(line, flag);
    }

    static Optional<String> last(CommandLine line, Flag flag) {
        List<String> values = values(line, flag);
        if (values.isEmpty()) {
            return Optional.empty();
        }
        if (values.getLast().isEmpty() && !flag.optional()) {
            throw Problem.usage("--" + flag.name() + " needs a value: " + flag.value() + ".");
        }
        return Optional.of(values.getLast());
    }

    /** Every value of a flag that may be repeated. */
    public List<String> values(Flag flag) {
        return values(line, flag);
    }

    // The library's own look-ups use streams, which are slow to start.
    private static List<String> values(CommandLine line, Flag flag) {
        List<String> values = new ArrayList<>();
        for (Option option : line.getOptions()) {
            if (flag.name().equals(option.getLongOpt())) {
                values.add(option.getValue(""));
            }
        }
        return values;
    }

    static boolean has(CommandLine line, Flag flag) {
        return !values(line, flag).isEmpty();
    }

    public Optional<Path> path(Flag flag) {
        Optional<String> value = value(flag);
        return value.isPresent() ? Optional.of(host.resolve(value.get())) : Optional.empty();
    }

    /** The flag's value as a whole number of 1 or more. */
    public int count(Flag flag, int otherwise) {
        Optional<String> value = value(flag);
        if (value.isEmpty()) {
            return otherwise;
        }
        if (!value.get().matches("0*[1-9]\\d{0,8}")) {
            throw Problem.usage(
                    "--" + flag.name() + " must be a whole number of 1 or more, not \"" + value.get() + "\".");
        }
        return Integer.parseInt(value.get());
    }

    public List<String> operands() {
        return line.getArgList();
    }

    /** An operand that must be there. */
    public String operand(int index) {
        if (index >= operands().size()) {
            throw Problem.usage(verb.operand(index) + " is missing.").next("Usage: rollcall " + verb.synopsis());
        }
        return operands().get(index);
    }

    /** The session that the first operand names, or the app's selection. */
    public String session() {
        return sessions().getFirst();
    }

    /** The sessions that the operands name, or the app's selection; at least one. */
    public List<String> sessions() {
        if (!operands().isEmpty()) {
            return operands();
        }
        return List.of(console.selection()
                .orElseThrow(() -> Problem.usage("Name a session: an id, a prefix of one, a name, a path or \"last\".")
                        .next("Usage: rollcall " + verb.synopsis())));
    }

    public <R> R run(Command<R> command) {
        return bus.run(host, command, console::event);
    }

    /** Runs a command and hands over each result of the given type as it is streamed. */
    public <R, T> R run(Command<R> command, Class<T> type, Consumer<T> found) {
        return bus.run(host, command, event -> {
            console.event(event);
            if (event instanceof Event.Found result && type.isInstance(result.value())) {
                found.accept(type.cast(result.value()));
            }
        });
    }

    /** Goes on only with {@code --yes} or the user's yes. */
    public void confirm(String question) {
        confirm(question, "");
    }

    /** Goes on only with {@code --yes} or if the user types the word. */
    public void confirm(String question, String word) {
        // A read-only run is not asked: the bus is about to refuse it.
        if (!has(Flag.YES) && !host.readOnly() && !console.confirm(question, word)) {
            throw Problem.cancelled();
        }
    }

    public boolean json() {
        return has(Flag.JSON);
    }

    /** Prints the result as JSON under {@code --json}, and otherwise lets {@code text} print it. */
    public void report(Object result, Runnable text) throws IOException {
        if (json()) {
            Reports.write(result, console.out());
        } else {
            text.run();
        }
    }

    /** Prints text and a newline, without anything that a terminal would obey. */
    public void print(String text) {
        write(Cells.clean(text) + "\n");
    }

    /** Prints text as it is, such as JSON. */
    public void write(String text) {
        try {
            console.out().write(text.getBytes(UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Lets out what has been printed, for results that come one by one. */
    public void flush() {
        try {
            console.out().flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Sets the exit code for a result that is bad news, such as damage found. */
    public void exitWith(int code) {
        exitCode = code;
    }

    int exitCode() {
        return exitCode;
    }
}
