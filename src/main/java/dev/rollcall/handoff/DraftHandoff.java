package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.handoff.quote.Quotation;
import java.io.IOException;
import java.nio.file.Path;

/** Draws the draft of a handoff from a session, without a model. It is redacted, and nothing is saved. */
public record DraftHandoff(Path folder, String session) implements Command<DraftHandoff.Result> {
    public record Result(String sessionId, Draft draft) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) throws IOException {
        Source source = Source.open(job, Project.around(folder), session);
        Draft draft = Composer.tidy(Quotation.of(source.session(), job), source.paths(job.host()));
        return new Result(source.session().id(), draft.redacted());
    }
}
