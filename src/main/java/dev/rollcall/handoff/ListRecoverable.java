package dev.rollcall.handoff;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.Header;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Lists the sessions that {@link RecoverSession} can read, newest first, with no absolute path and no secret. */
public record ListRecoverable() implements Command<ListRecoverable.Result> {
    private static final Pattern FOLDERS =
            Pattern.compile("(?<![\\w/.:-])(?:file://|[A-Za-z]:)?[/\\\\](?:[^\\s/\\\\]++[/\\\\])*+");

    /** {@code project} is the last name of the session's folder. */
    public record Row(String id, Instant updatedAt, String project, String title) {}

    public record Result(List<Row> sessions) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Result run(Job job) {
        List<Row> rows = new ArrayList<>();
        for (Summary session : Catalog.of(job).all()) {
            if (session.problem() == null && !session.source().equals(Header.SUBAGENT)) {
                rows.add(new Row(
                        session.threadId(), session.updatedAt(), Secrets.redact(session.project()), title(session)));
            }
        }
        return new Result(rows);
    }

    private static String title(Summary session) {
        String title = Secrets.redact(Cells.line(session.title()));
        // A title is cut short, which can leave a piece of a secret too small to be known as one.
        boolean cut = title.endsWith("...") || title.endsWith("…");
        String whole = cut && title.contains(" ") ? title.substring(0, title.lastIndexOf(' ')) + " ..." : title;
        return FOLDERS.matcher(whole).replaceAll("");
    }
}
