package dev.rollcall.session;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.io.IOException;

/** Reads one turn, and nothing of the rest of the session. */
public record ReadTurn(Session session, int turn) implements Command<Page> {
    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Page run(Job job) throws IOException {
        try (Transcript transcript = new Transcript(session)) {
            return Page.read(transcript, session.turn(turn), job);
        }
    }
}
