package dev.rollcall.tui.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Command;
import dev.rollcall.bus.Event;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.cli.Cli;
import dev.rollcall.cli.Console;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Runs a command line inside the app. It streams each {@link Question} and waits for the answer, as it would in a shell.
 *
 * @param selection the default session, or empty
 */
record TypedCommand(Bus bus, List<String> words, String selection) implements Command<TypedCommand.Outcome> {
    private static final int MOST_OUTPUT = 8 << 20;
    private static final int CANCEL_CHECK_MILLIS = 100;

    /** What was printed since the last question, the question itself, and the word that agrees to it or none. */
    record Question(String printed, String text, String word, BlockingQueue<Boolean> answer) {}

    /** The output is what was printed since the last question. */
    record Outcome(int exitCode, String output, boolean declined) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Outcome run(Job job) {
        Capture console = new Capture(this, job);
        int exitCode = new Cli(job.host(), bus, console).run(words);
        return new Outcome(exitCode, console.text.toString(UTF_8), console.declined && exitCode != 0);
    }

    private static final class Capture extends OutputStream implements Console {
        private final TypedCommand command;
        private final Job job;
        private final ByteArrayOutputStream text = new ByteArrayOutputStream();
        private boolean declined;

        Capture(TypedCommand command, Job job) {
            this.command = command;
            this.job = job;
        }

        @Override
        public void write(int next) {
            write(new byte[] {(byte) next}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) {
            if (text.size() + count > MOST_OUTPUT) {
                text.write(bytes, from, Math.max(0, MOST_OUTPUT - text.size()));
                throw Problem.failed("The rest is too long to show here. Run the command from a shell.");
            }
            text.write(bytes, from, count);
        }

        @Override
        public InputStream in() {
            return InputStream.nullInputStream();
        }

        @Override
        public OutputStream out() {
            return this;
        }

        @Override
        public void note(String message) {
            text.writeBytes((message + "\n").getBytes(UTF_8));
        }

        @Override
        public void event(Event event) {
            if (event instanceof Event.Progress at) {
                job.progress(at.activity(), at.bytes(), at.total(), at.records(), at.tokens());
            } else if (event instanceof Event.Warned warned) {
                note("warning: " + warned.message());
            } else if (!(event instanceof Event.Ended)) {
                job.checkCancelled();
            }
        }

        @Override
        public boolean interactive() {
            return false;
        }

        @Override
        public boolean confirm(String asked, String word) {
            Question question = new Question(text.toString(UTF_8), asked, word, new ArrayBlockingQueue<>(1));
            text.reset();
            job.found(question);
            try {
                Boolean agreed = null;
                while (agreed == null) {
                    job.checkCancelled();
                    agreed = question.answer.poll(CANCEL_CHECK_MILLIS, TimeUnit.MILLISECONDS);
                }
                declined = !agreed;
                return agreed;
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw Problem.cancelled();
            }
        }

        @Override
        public Optional<String> selection() {
            return command.selection.isEmpty() ? Optional.empty() : Optional.of(command.selection);
        }
    }
}
