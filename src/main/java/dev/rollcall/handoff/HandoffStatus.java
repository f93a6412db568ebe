package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Finding;
import dev.rollcall.handoff.bundle.State;
import dev.rollcall.handoff.bundle.Verification;
import dev.rollcall.handoff.project.Drift;
import dev.rollcall.handoff.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Describes the active handoff of the project around a folder, and how the checkout has moved since. */
public record HandoffStatus(Path folder) implements Command<HandoffStatus.Result> {
    /**
     * The project's handoff.
     *
     * @param active whether there is one, valid or not
     * @param state null, as is the drift, unless the handoff is as it was written
     * @param snapshots the handoffs that are kept but not active, oldest first
     */
    public record Result(
            Path project,
            boolean active,
            boolean valid,
            List<Finding> findings,
            @Nullable State state,
            @Nullable Drift drift,
            List<String> snapshots) {}

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Result run(Job job) throws IOException {
        Project project = Project.around(folder);
        List<String> snapshots = project.storage().snapshots();
        Optional<Bundle> active = project.storage().active();
        if (active.isEmpty()) {
            return new Result(project.root(), false, false, List.of(), null, null, snapshots);
        }
        Opened opened = Opened.of(project.storage().current(), active.get());
        Verification verdict = opened.verification();
        State state = verdict.intact() ? opened.sound().state() : null;
        Drift drift = state == null ? null : Drift.of(job.host(), project, state.environment());
        return new Result(project.root(), true, verdict.valid(), verdict.findings(), state, drift, snapshots);
    }
}
