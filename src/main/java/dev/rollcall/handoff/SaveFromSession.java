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
        Project project = Project.around(folder);
        Composer composer = new Composer(job, project);
        return composer.save(composer.compose(Source.open(job, project, session)));
    }
}
