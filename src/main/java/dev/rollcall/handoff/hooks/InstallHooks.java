package dev.rollcall.handoff.hooks;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.io.IOException;
import java.nio.file.Path;

/** Defines rollcall's hooks. Codex runs them only after the user has trusted them with {@code /hooks}. */
public record InstallHooks(Path folder, HookScope scope) implements Command<Hooks> {
    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Hooks run(Job job) throws IOException {
        scope.refuseLinkOut(job.host(), folder);
        return Hooks.of(job.host(), folder, scope, HooksFile::install);
    }
}
