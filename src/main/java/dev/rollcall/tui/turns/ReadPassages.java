package dev.rollcall.tui.turns;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Parallel;
import dev.rollcall.session.ReadTurn;
import dev.rollcall.session.Session;
import dev.rollcall.tui.screen.Styled;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Reads one turn for the transcript. Given words, it reads on until a turn holds them, going round at the ends.
 *
 * @param direction 1 to read on forwards and -1 backwards
 */
record ReadPassages(Session session, int turn, String words, int direction)
        implements Command<Optional<ReadPassages.Result>> {
    /** A turn's passages, and the lines of each when it is folded. */
    record Result(int turn, List<Passage> passages, List<List<Styled>> folded) {}

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Optional<Result> run(Job job) throws IOException {
        int count = session.turns().size();
        AtomicInteger nearest = new AtomicInteger(words.isEmpty() ? 0 : count);
        Parallel.each(nearest.get(), steps -> {
            if (steps < nearest.get()) {
                job.progress("Looking in turn " + number(steps) + "/" + count, 0, 0, steps, 0);
                if (read(steps, job).stream().anyMatch(passage -> passage.contains(words))) {
                    nearest.accumulateAndGet(steps, Math::min);
                }
            }
        });
        if (nearest.get() == count) {
            return Optional.empty();
        }
        List<Passage> passages = read(nearest.get(), job);
        return Optional.of(new Result(
                number(nearest.get()),
                passages,
                passages.stream().map(passage -> passage.lines(false)).toList()));
    }

    /** The turn that is so many steps from the first one read. */
    private int number(int steps) {
        return Math.floorMod(turn - 1 + steps * direction, session.turns().size()) + 1;
    }

    private List<Passage> read(int steps, Job job) throws IOException {
        return Passage.of(new ReadTurn(session, number(steps)).run(job));
    }
}
