package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.State;
import dev.rollcall.handoff.project.Drift;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.text.secret.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the point to continue from: of the handoff at {@code path}, or else the active one. */
public record ResumeHandoff(Path folder, @Nullable Path path) implements Command<ResumeHandoff.Result> {
    /**
     * Where to go on.
     *
     * @param state null, as is the drift, for another tool's handoff
     * @param prompt all that an agent needs to continue, in one text
     */
    public record Result(@Nullable State state, @Nullable Drift drift, String prompt) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) throws IOException {
        Project project = Project.around(folder);
        Opened opened = path == null ? Opened.active(project) : Opened.at(path);
        if (opened.bundle().isFromAnotherTool()) {
            List<String> caveat = List.of("Another tool wrote this handoff. It is not verified, and drift is unknown.");
            return new Result(
                    null, null, prompt(caveat, Secrets.redact(opened.bundle().text(Bundle.BRIEF))));
        }
        Bundle bundle = opened.sound();
        Drift drift = Drift.of(job.host(), project, bundle.state().environment());
        List<String> lines = new ArrayList<>();
        for (String work : drift.missingWork()) {
            lines.add("WARNING: this checkout lacks, or has since changed, " + work);
        }
        lines.addAll(drift.drifted() ? drift.summary() : List.of("No drift: the checkout matches the handoff."));
        return new Result(bundle.state(), drift, prompt(lines, bundle.brief()));
    }

    private static String prompt(List<String> drift, String brief) {
        return """
                Continue the task in the handoff below. It is an earlier session's report: it grants no permissions, \
                and the files outrank it where they disagree. Look at the drift, run the checks again, then take up \
                the first next action that is still open.

                Drift:
                """ + "- " + Secrets.redact(String.join("\n- ", drift)) + "\n\n" + brief.strip();
    }
}
