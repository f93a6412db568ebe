package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.bundle.State;
import dev.rollcall.handoff.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a draft the active handoff of the project around a folder, and keeps the one before it.
 *
 * @param session the id of the session that the draft quotes, if it does
 */
public record SaveHandoff(
        Path folder, Draft draft, @Nullable String session) implements Command<SaveHandoff.Result> {

    /**
     * What was saved.
     *
     * @param redacted how many possible secrets the state stands in for
     * @param leftBehind uncommitted and unpushed work, which no handoff carries
     */
    public record Result(String id, Path path, int redacted, List<String> leftBehind, State state) {}

    public SaveHandoff(Path folder, Draft draft) {
        this(folder, draft, null);
    }

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Result run(Job job) throws IOException {
        Composer composer = new Composer(job, Project.around(folder));
        return composer.save(composer.compose(draft, session));
    }
}
