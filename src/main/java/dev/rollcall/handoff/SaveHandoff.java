package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.bundle.Environment;
import dev.rollcall.handoff.bundle.JsonText;
import dev.rollcall.handoff.bundle.Sha256;
import dev.rollcall.handoff.bundle.State;
import dev.rollcall.handoff.hooks.Spool;
import dev.rollcall.handoff.project.Capture;
import dev.rollcall.handoff.project.PortablePaths;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.handoff.project.Storage;
import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Times;
import dev.rollcall.text.secret.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Makes a draft the active handoff of the project around a folder, and keeps the one before it.
 *
 * @param session the id of the session that the draft quotes, if it does
 */
public record SaveHandoff(
        Path folder, Draft draft, @Nullable String session) implements Command<SaveHandoff.Result> {
    private static final int MOST_EVENTS = 1000;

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
        Project project = Project.around(folder);
        Bundle bundle = compose(job, project);
        job.checkCancelled();
        Path path = project.storage().activate(bundle);
        new Spool(project.storage()).clear();
        State state = bundle.state();
        return new Result(
                state.id(),
                path,
                Secrets.countMarks(bundle.text(Bundle.STATE)),
                state.environment().leftBehind(),
                state);
    }

    Bundle compose(Job job, Project project) throws IOException {
        PortablePaths paths = new PortablePaths(job.host(), project.root().toString());
        UnaryOperator<String> tidy = text -> paths.apply(Cells.clean(text).strip());
        Draft task = Draft.validated(JsonText.map(Reports.toJson(draft), tidy));
        List<String> named = new ArrayList<>();
        for (Draft.FileNote file : task.files()) {
            named.add(file.path());
        }
        Environment environment = Capture.of(job, project, named);
        String now = Times.iso(job.host().now());
        String id = now.replace("-", "").replace(":", "").replace('.', '-').replace("Z", "") + "-"
                + HexFormat.of().toHexDigits((short) ThreadLocalRandom.current().nextInt());
        State state = new State(
                id, now, name(job, project), session == null ? null : Sha256.reference(session), task, environment);
        Json saved = Json.OBJECT.with("at", now).with("event", "saved").with("id", id);
        return Bundle.of(
                state.toJson().update("environment", json -> JsonText.map(json, paths)),
                events(project.storage(), saved));
    }

    /** A project in the home folder itself would be named after its user. */
    private static String name(Job job, Project project) {
        Path name = project.root().getFileName();
        return name == null || project.root().equals(job.host().userHome()) ? "project" : Cells.line(name.toString());
    }

    private static List<Json> events(Storage storage, Json saved) throws IOException {
        List<Json> events = new ArrayList<>();
        Optional<Bundle> before = storage.active();
        if (before.isPresent() && before.get().isOurs()) {
            events.addAll(before.get().lines(Bundle.EVENTS));
            events.removeIf(event -> !event.isObject());
        }
        events.addAll(new Spool(storage).milestones());
        events.add(saved);
        return events.subList(Math.max(0, events.size() - MOST_EVENTS), events.size());
    }
}
