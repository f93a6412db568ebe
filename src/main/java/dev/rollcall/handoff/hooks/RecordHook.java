package dev.rollcall.handoff.hooks;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.handoff.project.Storage;
import dev.rollcall.json.Json;
import java.io.IOException;

/** Notes one hook event in the project where Codex is working, if handoffs are set up there. Gives whether it did. */
public record RecordHook(Json payload) implements Command<Boolean> {
    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public Boolean run(Job job) throws IOException {
        Storage storage =
                Project.around(job.host().resolve(payload.get("cwd").text())).storage();
        return storage.exists() && new Spool(storage).add(payload, job.host().now());
    }
}
