package dev.rollcall.tui.sessions;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.clone.CloneSource;
import dev.rollcall.clone.PrepareClone;
import dev.rollcall.clone.PreviewClone;
import dev.rollcall.clone.Trim;
import dev.rollcall.session.Session;
import java.io.IOException;

/** Gives the tokens that a smart trim of a session would leave. */
record EstimateClone(String threadId) implements Command<Long> {
    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Long run(Job job) throws IOException {
        CloneSource source = new PrepareClone(Session.open(job, threadId)).run(job);
        return new PreviewClone(source, Trim.SMART).run(job).tokens();
    }
}
