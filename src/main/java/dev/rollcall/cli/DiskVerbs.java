package dev.rollcall.cli;

import dev.rollcall.bus.Host;
import dev.rollcall.disk.Affected;
import dev.rollcall.disk.ArchiveSessions;
import dev.rollcall.disk.Causes;
import dev.rollcall.disk.DeleteSessions;
import dev.rollcall.disk.Deletion;
import dev.rollcall.disk.MeasureUsage;
import dev.rollcall.disk.PlanDelete;
import dev.rollcall.disk.Usage;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.util.List;

/** {@code usage}, {@code archive}, {@code unarchive} and {@code delete}. */
final class DiskVerbs {
    private static final int USUAL_ROWS = 15;
    private static final Flag LIMIT =
            Flag.valued("limit", "N", "list the N largest projects and sessions (default: 15; in JSON, all)");
    private static final Flag DRY_RUN = Flag.toggle("dry-run", "only show what would go");

    /** The threads that were archived or unarchived, in JSON. */
    public record Moved(boolean archived, List<Affected> threads) {}

    private DiskVerbs() {}

    static List<Verb> all() {
        return List.of(
                new Verb(
                        "usage",
                        "",
                        "Show what fills the disk, by cause, project and session",
                        List.of(LIMIT),
                        DiskVerbs::usage),
                new Verb(
                        "archive",
                        "SESSION...",
                        "Have Codex archive sessions, with their subagents",
                        List.of(),
                        call -> archive(call, true)),
                new Verb(
                        "unarchive",
                        "SESSION...",
                        "Have Codex bring archived sessions back",
                        List.of(),
                        call -> archive(call, false)),
                new Verb(
                        "delete",
                        "SESSION...",
                        "Have Codex delete sessions for good, after a preview",
                        List.of(DRY_RUN),
                        DiskVerbs::delete));
    }

    private static void usage(Invocation call) throws IOException {
        int limit = call.count(LIMIT, call.json() ? Integer.MAX_VALUE : USUAL_ROWS);
        Usage all = call.run(new MeasureUsage());
        Usage top = new Usage(
                all.bytes(),
                all.cloneSavesBytes(),
                all.databaseBytes(),
                all.causes(),
                all.projects().subList(0, Math.min(limit, all.projects().size())),
                all.sessions().subList(0, Math.min(limit, all.sessions().size())));
        call.report(top, () -> {
            call.print(Units.bytes(all.bytes()) + " in "
                    + Units.count(all.sessions().size(), "session") + ", and " + Units.bytes(all.databaseBytes())
                    + " in Codex's databases.");
            if (!all.sessions().isEmpty()) {
                call.print("Clones in place of the sessions would save " + saving(all.cloneSavesBytes()) + ".");
                call.print("\n" + causes(all.causes()));
                call.print("\n" + projects(top.projects(), call.host())
                        + more(all.projects().size() - limit));
                call.print("\n" + sessions(top.sessions(), call.host())
                        + more(all.sessions().size() - limit));
            }
        });
    }

    private static Table causes(Causes causes) {
        Table table = new Table("rrl").row("DISK", "SHARE", "CAUSE");
        for (Causes.Share share : causes.shares()) {
            table.row(Units.bytes(share.bytes()), Units.percent(share.bytes(), causes.total()) + "%", share.label());
        }
        return table;
    }

    private static Table projects(List<Usage.Project> projects, Host host) {
        Table table = new Table("rrrll").row("DISK", "CLONE SAVES", "SESSIONS", "MOSTLY", "PROJECT");
        for (Usage.Project project : projects) {
            table.row(
                    Units.bytes(project.bytes()),
                    saving(project.cloneSavesBytes()),
                    Integer.toString(project.sessions()),
                    project.causes().largest(),
                    project.cwd().isEmpty() ? "(no folder)" : host.abbreviate(project.cwd()));
        }
        return table;
    }

    private static Table sessions(List<Usage.Item> sessions, Host host) {
        Table table = new Table("rrrlll").row("DISK", "CLONE SAVES", "AGE", "MOSTLY", "ID", "SESSION");
        for (Usage.Item session : sessions) {
            table.row(
                    Units.bytes(session.bytes()),
                    saving(session.cloneSavesBytes()),
                    Units.age(session.updatedAt(), host.now()),
                    session.causes().largest(),
                    session.shortId(),
                    session.badges() + Cells.cut(session.title(), 50));
        }
        return table;
    }

    private static String saving(long bytes) {
        return (bytes == 0 ? "" : "~") + Units.bytes(bytes);
    }

    private static String more(int count) {
        return count > 0 ? "\nand " + count + " more" : "";
    }

    private static void archive(Invocation call, boolean archived) throws IOException {
        List<Affected> moved = call.run(new ArchiveSessions(call.sessions(), archived));
        call.report(new Moved(archived, moved), () -> {
            for (Affected thread : moved) {
                call.print((archived ? "Archived " : "Unarchived ") + thread.line());
            }
            if (moved.isEmpty()) {
                call.print("Nothing to do: " + (archived ? "already archived." : "not archived."));
            }
        });
    }

    private static void delete(Invocation call) throws IOException {
        Deletion planned = call.run(new PlanDelete(call.sessions()));
        String preview = String.join("\n", planned.preview());
        if (call.has(DRY_RUN)) {
            call.report(planned, () -> call.print(preview));
            return;
        }
        if (call.json()) {
            call.console().note(preview);
        } else {
            call.print(preview);
        }
        call.confirm("Delete " + planned.summary() + "?", "delete");
        Deletion done = call.run(new DeleteSessions(planned.threadIds()));
        call.report(done, () -> call.print("Deleted " + done.summary() + "."));
    }
}
