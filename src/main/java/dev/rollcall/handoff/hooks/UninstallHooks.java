package dev.rollcall.handoff.hooks;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Removes rollcall's hooks from these places, and leaves every other hook where it is. */
public record UninstallHooks(Path folder, List<HookScope> scopes) implements Command<UninstallHooks.Result> {
    public record Result(List<Hooks> scopes) {}

    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Result run(Job job) throws IOException {
        List<Hooks> results = new ArrayList<>();
        for (HookScope scope : scopes) {
            results.add(Hooks.of(job.host(), folder, scope, HooksFile::uninstall));
        }
        return new Result(results);
    }
}
