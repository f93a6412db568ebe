package dev.rollcall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Event;
import dev.rollcall.bus.Problem;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.function.Supplier;

/** The console of a process: results on stdout, and the rest on stderr, with a progress line for slow work. */
public final class StreamConsole implements Console {
    private static final long QUIET_NANOS = 400_000_000;
    private static final String ERASE_LINE = "\r\033[K";

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final Supplier<Boolean> terminal;
    private long started;
    private boolean showingProgress;

    /** Makes a console; {@code terminal} says whether a person is watching, and is asked only when it matters. */
    public StreamConsole(InputStream in, OutputStream out, OutputStream err, Supplier<Boolean> terminal) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, UTF_8);
        this.terminal = terminal;
    }

    @Override
    public InputStream in() {
        return in;
    }

    @Override
    public OutputStream out() {
        eraseProgress();
        return out;
    }

    @Override
    public void note(String message) {
        eraseProgress();
        err.println(Cells.clean(message));
    }

    @Override
    public void event(Event event) {
        if (event instanceof Event.Progress progress) {
            if (System.nanoTime() - started > QUIET_NANOS && interactive()) {
                String share =
                        progress.total() > 0 ? "  " + Units.percent(progress.bytes(), progress.total()) + "%" : "";
                String tokens = progress.tokens() > 0 ? "  " + Units.tokens(progress.tokens(), false) + " tokens" : "";
                err.print(ERASE_LINE + Cells.cut(progress.activity(), 50) + share + tokens);
                err.flush();
                showingProgress = true;
            }
        } else if (event instanceof Event.Warned warned) {
            note("warning: " + warned.message());
        } else {
            eraseProgress();
            started = System.nanoTime();
        }
    }

    @Override
    public boolean interactive() {
        return terminal.get();
    }

    @Override
    public boolean confirm(String question, String word) {
        String answer;
        try {
            out().flush(); // The preview, which the question is about.
            err.print(Cells.clean(question) + (word.isEmpty() ? " [y/N] " : " Type \"" + word + "\" to go on: "));
            err.flush();
            answer = new BufferedReader(new InputStreamReader(in, UTF_8)).readLine();
        } catch (IOException failure) {
            throw Problem.of(failure);
        }
        if (answer == null) {
            err.println();
            throw Problem.refused("Nobody answered, so nothing was changed.")
                    .next("Pass --yes to go ahead without asking.");
        }
        String typed = answer.strip().toLowerCase(Locale.ROOT);
        return word.isEmpty() ? typed.equals("y") || typed.equals("yes") : typed.equalsIgnoreCase(word);
    }

    private void eraseProgress() {
        if (showingProgress) {
            err.print(ERASE_LINE);
            err.flush();
            showingProgress = false;
        }
    }
}
