package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.bundle.Finding;
import dev.rollcall.handoff.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a ZIP file or a bundle's folder; with no {@code path}, the active handoff of the project around a folder. */
public record VerifyHandoff(Path folder, @Nullable Path path) implements Command<VerifyHandoff.Result> {
    public record Result(boolean valid, Path path, List<Finding> findings) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) throws IOException {
        Opened opened;
        try {
            opened = path == null ? Opened.active(Project.around(folder)) : Opened.at(path);
        } catch (Problem unreadable) {
            if (path == null) {
                throw unreadable;
            }
            return new Result(
                    false, path, List.of(new Finding(Finding.Check.FILES, path.toString(), unreadable.what())));
        }
        return new Result(
                opened.verification().valid(),
                opened.path(),
                opened.verification().findings());
    }
}
