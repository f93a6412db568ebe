package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.handoff.hooks.HookScope;
import dev.rollcall.handoff.hooks.Hooks;
import dev.rollcall.handoff.hooks.InstallHooks;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.handoff.project.Storage;
import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Sets up private storage for a project's handoffs and names it in {@code .gitignore}; null installs no hooks. */
public record InitHandoff(Path folder, @Nullable HookScope hooks) implements Command<InitHandoff.Result> {
    public record Result(
            Path path,
            boolean created,
            boolean gitignoreChanged,
            @Nullable Hooks hooks) {}

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Result run(Job job) throws IOException {
        Project around = Project.around(folder);
        Storage storage = (around.isGit() ? around : new Project(PrivateFiles.real(folder))).storage();
        boolean created = !storage.exists();
        storage.create();
        return new Result(
                storage.folder(),
                created,
                storage.ignore(),
                hooks == null ? null : new InstallHooks(folder, hooks).run(job));
    }
}
