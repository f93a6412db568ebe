package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.handoff.project.Project;
import java.io.IOException;
import java.nio.file.Path;

/** Saves the handoff that {@link DraftHandoff} would draw from a session. */
public record SaveFromSession(Path folder, String session) implements Command<SaveHandoff.Result> {
    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public SaveHandoff.Result run(Job job) throws IOException {
        Source source = Source.open(job, Project.around(folder), session);
        return new SaveHandoff(folder, source.draft(job), source.session().id()).run(job);
    }
}
