package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.Header;
import dev.rollcall.handoff.bundle.Draft;
import dev.rollcall.handoff.bundle.JsonText;
import dev.rollcall.handoff.project.PortablePaths;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.handoff.quote.Quotation;
import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Draws the draft of a handoff from a session, without a model. It is redacted, and nothing is saved. */
public record DraftHandoff(Path folder, String session) implements Command<DraftHandoff.Result> {
    public record Result(String sessionId, Draft draft) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) throws IOException {
        Project project = Project.around(folder);
        return of(job, project, open(job, project, session));
    }

    static Result of(Job job, Project project, Session session) throws IOException {
        Json quoted = Reports.toJson(Quotation.of(session, job));
        PortablePaths paths = paths(job.host(), project, session);
        return new Result(
                session.id(), Draft.validated(JsonText.redact(quoted, text -> paths.apply(Cells.clean(text)))));
    }

    /** A session from another machine or checkout has the project under a name of its own. */
    static PortablePaths paths(Host host, Project project, Session session) {
        String cwd = session.header().cwd();
        return new PortablePaths(
                host, cwd.startsWith(project.root() + "/") ? project.root().toString() : cwd);
    }

    /** Here {@code last} is the project's own last session, so that another project's does not travel by accident. */
    static Session open(Job job, Project project, String reference) throws IOException {
        Catalog catalog = Catalog.around(job, reference);
        Summary own = null;
        for (Summary each : reference.equals("last") ? catalog.all() : List.<Summary>of()) {
            boolean eligible = Header.isInteractive(each.source()) && !each.archived() && project.holds(each.cwd());
            own = eligible && (own == null || each.updatedAt().isAfter(own.updatedAt())) ? each : own;
        }
        Session session = catalog.open(own != null ? own : catalog.find(reference));
        session.warnOfFaults(job);
        if (!project.holds(session.header().cwd())) {
            job.warn("The session was recorded in " + session.header().cwd() + ", not in " + project.root() + ".");
        }
        return session;
    }
}
