package dev.rollcall.session;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.io.IOException;
import java.util.List;

/**
 * Streams a {@link Page} for each turn of a session, and returns how many there were.
 *
 * @param turn the only turn to read, or 0 for all
 */
public record ReadTranscript(String session, int turn) implements Command<Integer> {
    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Integer run(Job job) throws IOException {
        Session opened = Session.open(job, session);
        opened.warnOfFaults(job);
        List<Turn> turns = turn == 0 ? opened.turns() : List.of(opened.turn(turn));
        try (Transcript transcript = new Transcript(opened)) {
            for (Turn each : turns) {
                job.found(Page.read(transcript, each, job));
            }
        }
        return turns.size();
    }
}
