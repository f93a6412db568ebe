package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.clone.CloneResult;
import dev.rollcall.handoff.bundle.Archive;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Finding;
import dev.rollcall.handoff.bundle.State;
import dev.rollcall.handoff.carry.CarriedSession;
import dev.rollcall.handoff.project.Drift;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Checks an archive and stores it in the project around a folder. A refusal leaves nothing behind.
 *
 * @param activate whether it becomes the active handoff, with any session that it carries installed for the folder
 */
public record ImportHandoff(Path folder, Transport.Origin origin, boolean activate)
        implements Command<ImportHandoff.Result> {
    /**
     * What arrived.
     *
     * @param sessionId the installed session's id, or null
     */
    public record Result(
            String id,
            Path path,
            boolean activated,
            String goal,
            boolean carriesSession,
            @Nullable String sessionId,
            @Nullable String resumeCommand,
            Drift drift) {}

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Result run(Job job) throws IOException {
        job.meanwhile(Bundle::preload);
        Project project = Project.around(folder);
        Opened opened = origin instanceof Transport.File file
                ? Opened.at(file.path())
                : Opened.of(Path.of("-"), Archive.unpack(((Transport.Input) origin).stream()));
        Bundle bundle = opened.sound();
        if (!opened.verification().valid()) {
            job.warn("Possible secrets were removed on import:\n"
                    + Finding.list(opened.verification().secrets()));
        }
        State state = bundle.state();
        Drift drift = Drift.of(job.host(), project, state.environment());
        job.checkCancelled();
        boolean carries = bundle.names().contains(Bundle.SESSION);
        String goal = state.task().goal();
        if (!activate) {
            return new Result(state.id(), project.storage().keep(bundle), false, goal, carries, null, null, drift);
        }
        project.storage().checkReplaceable();
        CloneResult thread = carries
                ? CarriedSession.install(job, bundle.lines(Bundle.SESSION), folder, "Handoff: " + Cells.cut(goal, 60))
                : null;
        Path path = project.storage().activate(bundle);
        return thread == null
                ? new Result(state.id(), path, true, goal, false, null, null, drift)
                : new Result(
                        state.id(), path, true, goal, true, thread.clonedThreadId(), thread.resumeCommand(), drift);
    }
}
