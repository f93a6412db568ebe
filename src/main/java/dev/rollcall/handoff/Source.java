package dev.rollcall.handoff;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.handoff.project.PortablePaths;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import dev.rollcall.store.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/** The session that a handoff is drawn from or carries. */
record Source(Project project, Session session) {
    /** Here {@code last} is the project's own last session, so that another project's does not travel by accident. */
    static Source open(Job job, Project project, String reference) throws IOException {
        Catalog catalog = Catalog.around(job, reference);
        Summary own = reference.equals("last") ? catalog.last(each -> project.holds(each.cwd())) : null;
        Session session = catalog.open(own != null ? own : catalog.find(reference));
        session.warnOfFaults(job);
        if (!project.holds(session.header().cwd())) {
            job.warn("The session was recorded in " + session.header().cwd() + ", not in " + project.root() + ".");
        }
        return new Source(project, session);
    }

    /** Whether the session belongs to another folder that is on this machine, and not one that holds the project. */
    boolean isOfAnotherProject() {
        String cwd = session.header().cwd();
        return cwd.startsWith("/")
                && new File(cwd).isDirectory()
                && !project.holds(cwd)
                && !project.root().startsWith(PrivateFiles.real(Path.of(cwd)));
    }

    /** A session from another machine or checkout has the project under a name of its own. */
    PortablePaths paths(Host host) {
        String cwd = session.header().cwd();
        return new PortablePaths(
                host, cwd.startsWith(project.root() + "/") ? project.root().toString() : cwd);
    }
}
