package dev.rollcall.handoff;

import dev.rollcall.bus.Job;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.bundle.JsonText;
import dev.rollcall.handoff.bundle.Sha256;
import dev.rollcall.handoff.bundle.State;
import dev.rollcall.handoff.hooks.Spool;
import dev.rollcall.handoff.project.Capture;
import dev.rollcall.handoff.project.PortablePaths;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.handoff.quote.Quotation;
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
import org.jspecify.annotations.Nullable;

/** Turns a draft into a bundle. It asks Git at once, in the background, while the caller gets the draft ready. */
final class Composer {
    private static final int MOST_EVENTS = 1000;

    private final Job job;
    private final Project project;
    private final Capture capture;

    Composer(Job job, Project project) {
        this.job = job;
        this.project = project;
        job.meanwhile(Bundle::preload);
        this.capture = Capture.start(job, project);
    }

    /** The checkout's uncommitted and unpushed work. */
    List<String> leftBehind() {
        List<String> work = capture.finish(List.of()).leftBehind();
        work.replaceAll(Secrets::redact);
        return work;
    }

    Bundle compose(Source source) throws IOException {
        return compose(Quotation.of(source.session(), job), source.session().id(), source.paths(job.host()));
    }

    Bundle compose(Draft draft, @Nullable String session) throws IOException {
        return compose(draft, session, ownPaths());
    }

    private Bundle compose(Draft draft, @Nullable String session, PortablePaths paths) throws IOException {
        Draft task = tidy(draft, paths);
        List<String> named = new ArrayList<>();
        for (Draft.FileNote file : task.files()) {
            named.add(file.path());
        }
        String now = Times.iso(job.host().now());
        String id = now.replace("-", "").replace(":", "").replace('.', '-').replace("Z", "") + "-"
                + HexFormat.of().toHexDigits((short) ThreadLocalRandom.current().nextInt());
        State state = new State(
                id, now, name(), session == null ? null : Sha256.reference(session), task, capture.finish(named));
        Json saved = Json.OBJECT.with("at", now).with("event", "saved").with("id", id);
        return Bundle.of(state.toJson().update("environment", json -> JsonText.map(json, ownPaths())), events(saved));
    }

    /** The draft without control characters and with portable paths. */
    static Draft tidy(Draft draft, PortablePaths paths) {
        return Draft.validated(JsonText.map(
                Reports.toJson(draft), text -> paths.apply(Cells.clean(text).strip())));
    }

    /** Makes a bundle the active handoff. */
    SaveHandoff.Result save(Bundle bundle) throws IOException {
        job.checkCancelled();
        Path path = project.storage().activate(bundle);
        new Spool(project.storage()).clear();
        State state = bundle.state();
        int redacted = Secrets.countMarks(bundle.text(Bundle.STATE));
        return new SaveHandoff.Result(
                state.id(), path, redacted, state.environment().leftBehind(), state);
    }

    private PortablePaths ownPaths() {
        return new PortablePaths(job.host(), project.root().toString());
    }

    /** A project in the home folder itself would be named after its user. */
    private String name() {
        Path name = project.root().getFileName();
        return name == null || project.root().equals(job.host().userHome()) ? "project" : Cells.line(name.toString());
    }

    private List<Json> events(Json saved) throws IOException {
        List<Json> events = new ArrayList<>();
        Optional<Bundle> before = project.storage().active();
        if (before.isPresent() && before.get().isOurs()) {
            events.addAll(before.get().lines(Bundle.EVENTS));
            events.removeIf(event -> !event.isObject());
        }
        events.addAll(new Spool(project.storage()).milestones());
        events.add(saved);
        return events.subList(Math.max(0, events.size() - MOST_EVENTS), events.size());
    }
}
