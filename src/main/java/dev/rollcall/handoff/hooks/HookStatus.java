package dev.rollcall.handoff.hooks;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.AppServer;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells where rollcall's hooks are defined, and whether Codex trusts them. */
public record HookStatus(Path folder, List<HookScope> scopes) implements Command<HookStatus.Result> {
    /** {@code trusted} is null if no hook is installed or Codex could not be asked. */
    public record Result(boolean installed, @Nullable Boolean trusted, List<Hooks> scopes) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) throws IOException {
        List<Hooks> results = new ArrayList<>();
        boolean installed = false;
        for (HookScope scope : scopes) {
            Hooks hooks = Hooks.of(job.host(), folder, scope, unchanged -> {});
            installed |= hooks.installed();
            results.add(hooks);
        }
        return new Result(installed, (installed && !job.host().readOnly()) ? trusted(job) : null, results);
    }

    private @Nullable Boolean trusted(Job job) {
        Json folders = Json.OBJECT.with("cwds", Json.array(Json.of(folder.toString())));
        try (AppServer codex = AppServer.start(job)) {
            List<Json> ours = codex.request("hooks/list", folders)
                    .get("data")
                    .first()
                    .get("hooks")
                    .elements();
            ours.removeIf(hook -> !HooksFile.isOurs(hook));
            // Codex does not list the hooks of a project that it does not trust.
            return !ours.isEmpty()
                    && ours.stream().allMatch(hook -> hook.get("trustStatus").is("trusted"));
        } catch (IOException | Problem noAnswer) {
            job.checkCancelled();
            return null;
        }
    }
}
