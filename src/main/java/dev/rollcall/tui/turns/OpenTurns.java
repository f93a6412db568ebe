package dev.rollcall.tui.turns;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.session.ListTurns;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import java.io.IOException;
import java.util.List;

/** Indexes a listed session and describes its turns. */
record OpenTurns(Summary summary) implements Command<OpenTurns.Result> {
    record Result(Session session, List<ListTurns.Row> rows) {}

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Result run(Job job) throws IOException {
        Session session = Session.open(job, summary.threadId());
        return new Result(session, new ListTurns(session).run(job));
    }
}
