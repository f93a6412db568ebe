package dev.rollcall.cli;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.codex.Header;
import dev.rollcall.json.Reports;
import dev.rollcall.session.DescribeSession;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.ListSessions;
import dev.rollcall.session.ListTurns;
import dev.rollcall.session.OpenSession;
import dev.rollcall.session.SessionInfo;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** {@code list}, {@code info} and {@code turns}. */
final class SessionVerbs {
    private static final Flag LIMIT = Flag.valued("limit", "N", "only the newest N");
    private static final Flag HIDDEN = Flag.toggle("hidden", "only those that Codex's picker hides, with the reason");
    private static final Flag MORE_COLUMNS =
            Flag.toggle("verbose", "add provider and branch").withLetter("v");
    private static final Flag COUNTS =
            Flag.toggle("verbose", "add counts by record type").withLetter("v");

    private SessionVerbs() {}

    static List<Verb> all() {
        return List.of(
                new Verb(
                        "list",
                        "",
                        "List sessions, newest first",
                        List.of(LIMIT, HIDDEN, MORE_COLUMNS),
                        SessionVerbs::list),
                new Verb(
                        "info",
                        "SESSION",
                        "Measure a session: turns, tokens on resume, bytes",
                        List.of(COUNTS),
                        SessionVerbs::info),
                new Verb(
                        "turns",
                        "SESSION",
                        "List a session's turns with their calls and tokens",
                        List.of(),
                        SessionVerbs::turns));
    }

    private static void list(Invocation call) throws IOException {
        ListSessions.Scope scope = call.has(HIDDEN) ? ListSessions.Scope.HIDDEN : ListSessions.Scope.ALL;
        List<Summary> sessions = call.run(new ListSessions(scope, call.count(LIMIT, Integer.MAX_VALUE)));
        call.report(
                sessions,
                () -> call.print(
                        sessions.isEmpty()
                                ? "No " + (call.has(HIDDEN) ? "hidden " : "") + "sessions in "
                                        + call.host().codexDir() + "."
                                : table(sessions, call)));
    }

    private static String table(List<Summary> sessions, Invocation call) {
        boolean more = call.has(MORE_COLUMNS);
        Table table = new Table("lrrllll")
                .row("ID", "AGE", "DISK", "PROJECT", more ? "PROVIDER" : "", more ? "BRANCH" : "", "TITLE");
        Instant now = call.host().now();
        for (Summary session : sessions) {
            table.row(
                    session.shortId(),
                    Units.age(session.updatedAt(), now),
                    Units.bytes(session.diskBytes()),
                    Cells.cut(session.project(), 20),
                    more ? requireNonNullElse(session.modelProvider(), "") : "",
                    more ? Cells.cut(session.branch(), 30) : "",
                    badges(session) + Cells.cut(session.title(), 80));
        }
        return table.toString();
    }

    private static String badges(Summary session) {
        HiddenReason hidden = session.hiddenReason();
        String state = session.problem() != null
                ? session.problem()
                : hidden != null
                        ? "hidden: " + hidden.label()
                        : session.archived()
                                ? "archived"
                                : session.source().equals(Header.SUBAGENT) ? Header.SUBAGENT : "";
        return (session.live() ? "[live] " : "") + (state.isEmpty() ? "" : "[" + state + "] ");
    }

    private static void info(Invocation call) throws IOException {
        SessionInfo info = call.run(new DescribeSession(call.session()));
        call.report(info, () -> call.print(describe(info, call)));
    }

    private static String describe(SessionInfo info, Invocation call) {
        int calls = info.functionCalls() + info.localShellCalls() + info.customToolCalls() + info.webSearchCalls();
        String branch = info.git().get("branch").text();
        Table table = new Table("ll")
                .row("Session", info.threadId() + (info.archived() ? " (archived)" : ""))
                .row("Title", info.title())
                .row("Folder", info.cwd() + (branch.isEmpty() ? "" : " (" + branch + ")"))
                .row("File", call.host().abbreviate(info.path().toString()))
                .row(
                        "Codex",
                        info.cliVersion() + " " + Reports.name(info.format()) + " format"
                                + (info.modelProvider() == null ? "" : ", provider " + info.modelProvider()))
                .row(
                        "History",
                        Units.count(info.turns(), "turn") + ", " + Units.count(calls, "call") + ", "
                                + Units.count(info.compactedRecords(), "compaction"))
                .row(
                        "On resume",
                        Units.tokens(info.estimatedTokens(), info.tokensRecorded()) + " tokens, "
                                + Units.percent(info.estimatedTokens(), info.contextWindow()) + "% of the "
                                + Units.tokens(info.contextWindow()) + " window")
                .row("", info.tokens().describe())
                .row("On disk", Units.bytes(info.fileSizeBytes()))
                .row("", info.bytes().describe());
        Table counts = new Table("rl");
        for (SessionInfo.Count count : info.records()) {
            counts.row(
                    Integer.toString(count.count()),
                    count.kind().name().toLowerCase(Locale.ROOT).replace('_', ' '));
        }
        return table + (call.has(COUNTS) ? "\n\nRecords\n" + counts.render("  ") : "");
    }

    private static void turns(Invocation call) throws IOException {
        List<ListTurns.Row> rows = call.run(new ListTurns(call.run(new OpenSession(call.session()))));
        Table table = new Table("rrrrl").row("TURN", "TOKENS", "CALLS", "DISK", "PROMPT");
        for (ListTurns.Row row : rows) {
            table.row(
                    Integer.toString(row.number()),
                    row.compacted() ? "-" : Units.tokens(row.tokens(), false),
                    Integer.toString(row.calls()),
                    Units.bytes(row.bytes()),
                    (row.aborted() ? "[interrupted] " : "") + Cells.cut(row.prompt(), 80));
        }
        call.report(rows, () -> call.print(table.toString()));
    }
}
