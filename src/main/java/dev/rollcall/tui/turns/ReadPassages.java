package dev.rollcall.tui.turns;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.session.ReadTurn;
import dev.rollcall.session.Session;
import dev.rollcall.tui.screen.Styled;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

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
        for (int read = 0; read < count; read++) {
            int number = Math.floorMod(turn - 1 + read * direction, count) + 1;
            job.progress("Looking in turn " + number + "/" + count, 0, 0, read, 0);
            List<Passage> passages = Passage.of(new ReadTurn(session, number).run(job));
            if (words.isEmpty() || passages.stream().anyMatch(passage -> passage.contains(words))) {
                return Optional.of(new Result(
                        number,
                        passages,
                        passages.stream().map(passage -> passage.lines(false)).toList()));
            }
        }
        return Optional.empty();
    }
}
