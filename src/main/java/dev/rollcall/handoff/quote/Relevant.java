package dev.rollcall.handoff.quote;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Parallel;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.json.Json;
import dev.rollcall.session.Action;
import dev.rollcall.session.Session;
import dev.rollcall.session.Step;
import dev.rollcall.session.Transcript;
import dev.rollcall.session.Turn;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Finds the steps of a session that a handoff can quote. Most of a session's bytes are the output of commands that
 * only look around. A call's input shows that, so those outputs are never read.
 */
final class Relevant implements Closeable {
    private static final int TURNS_AT_ONCE = 1024;
    private static final int RECENT_CALLS = 2000;
    private static final int RECENT_TURNS = 200;
    private static final WordFilter TELLING = new WordFilter(CheckCommand.telltales() + " patch plan stdin");

    /** Hears each step, in order. */
    interface Listener {
        void step(Step step, Turn turn) throws IOException;
    }

    private final Session session;
    private final int firstRecent;
    /** One for each thread. */
    private final List<Transcript> readers = new ArrayList<>();

    Relevant(Session session) {
        this.session = session;
        this.firstRecent = firstRecent(session);
        for (int i = Math.min(Parallel.threads(), 1 + session.turns().size() / 100); i > 0; i--) {
            readers.add(new Transcript(session));
        }
    }

    /** The first turn that is read in full. Before it only prompts and patches count: the rest is long out of date. */
    int firstRecent() {
        return firstRecent;
    }

    private static int firstRecent(Session session) {
        int number = session.turns().size();
        for (int calls = 0;
                number > 1 && (calls < RECENT_CALLS || session.turns().size() - number < RECENT_TURNS);
                number--) {
            for (Entry entry : session.entries(session.turn(number))) {
                calls += entry.kind().isCall() ? 1 : 0;
            }
        }
        return number;
    }

    void read(Job job, Listener listener) throws IOException {
        List<Turn> all = session.turns();
        for (int from = 0; from < all.size(); from += TURNS_AT_ONCE) {
            List<Turn> turns = all.subList(from, Math.min(all.size(), from + TURNS_AT_ONCE));
            List<List<Step>> steps = new ArrayList<>(Collections.nCopies(turns.size(), List.of()));
            AtomicInteger next = new AtomicInteger();
            Parallel.each(readers.size(), thread -> {
                for (int at = next.getAndIncrement(); at < turns.size(); at = next.getAndIncrement()) {
                    job.progress(
                            "Reading",
                            turns.get(at).to(),
                            session.entries().size(),
                            turns.get(at).to(),
                            0);
                    steps.set(at, steps(readers.get(thread), turns.get(at)));
                }
            });
            for (int at = 0; at < turns.size(); at++) {
                for (Step step : steps.get(at)) {
                    job.checkCancelled();
                    listener.step(step, turns.get(at));
                }
            }
        }
    }

    private List<Step> steps(Transcript transcript, Turn turn) throws IOException {
        List<Step> steps = new ArrayList<>();
        for (Step step : transcript.deeds(turn, new FirstLook(turn.number() >= firstRecent))) {
            if (!(step instanceof Step.Call call) || matters(call, transcript.asked(call))) {
                steps.add(step);
            }
        }
        return steps;
    }

    private record FirstLook(boolean recent) implements Transcript.Sieve {
        @Override
        public boolean reads(Entry entry, List<Entry> shown) {
            return recent || !(entry.kind() == Kind.ANSWER || entry.kind() == Kind.SHOWN_ANSWER || isOneCommand(shown));
        }

        @Override
        public boolean decodes(Json input, List<Entry> shown) {
            String text = input.toString();
            return !(shown.isEmpty() || isOneCommand(shown))
                    || !text.contains("cmd")
                    || text.contains("${")
                    || TELLING.occurIn(text);
        }

        private static boolean isOneCommand(List<Entry> shown) {
            return shown.size() == 1 && shown.getFirst().kind() == Kind.SHOWN_COMMAND;
        }
    }

    private static boolean matters(Step.Call call, List<Action> asked) {
        for (Action action : asked) {
            if (!(action instanceof Action.Run run) || CheckCommand.of(run.command()) != CheckCommand.NONE) {
                return true;
            }
        }
        boolean computed = call.input().contains("${");
        return computed || call.tool().equals("write_stdin") || call.shown().size() > asked.size();
    }

    @Override
    public void close() throws IOException {
        for (Transcript reader : readers) {
            reader.close();
        }
    }
}
