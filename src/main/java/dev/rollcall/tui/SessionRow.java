package dev.rollcall.tui;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of the Sessions pane.
 *
 * @param subagents how many are grouped under it
 * @param diskBytes its own and theirs
 * @param nested whether it is a subagent shown under its parent
 */
record SessionRow(Summary session, int subagents, long diskBytes, boolean nested) {
    private static final String UNKNOWN = "...";

    String id() {
        return session.threadId();
    }

    /** The text that the filter looks in. */
    String searchable() {
        HiddenReason hidden = session.hiddenReason();
        return String.join(
                " ",
                session.title(),
                requireNonNullElse(session.firstUserMessage(), ""),
                session.project(),
                session.branch(),
                id(),
                hidden == null ? "" : "hidden:" + hidden.label());
    }

    static Styled header(int width) {
        Styled header = Styled.EMPTY.right("AGE", 4, Style.PLAIN).right("TOKENS", 6, Style.PLAIN);
        return header.add(" ".repeat(barWidth(width)))
                .right("DISK", 6, Style.PLAIN)
                .left("PROJECT", projectWidth(width), Style.PLAIN)
                .add("TITLE");
    }

    private static int barWidth(int width) {
        return width < 70 ? 5 : width < 100 ? 8 : 10;
    }

    private static int projectWidth(int width) {
        return width < 100 ? 8 : 18;
    }

    Styled line(@Nullable Figures figures, Instant now, int width) {
        boolean recent = Duration.between(session.updatedAt(), now).toMinutes() < 1;
        Styled line = Styled.EMPTY.right(recent ? "now" : Units.age(session.updatedAt(), now), 4, Style.PLAIN);
        if (figures == null || !figures.isReadable()) {
            line = line.right(figures == null ? UNKNOWN : "?", 6, Style.FAINT).add(" ".repeat(barWidth(width)));
        } else {
            line = line.right(Units.tokens(figures.tokens(), figures.recorded()), 6, Style.PLAIN)
                    .bar(
                            figures.tokens(),
                            figures.window(),
                            barWidth(width),
                            pressure(figures.tokens(), figures.window()));
        }
        line = line.right(Units.bytes(diskBytes), 6, Style.PLAIN)
                .left(session.project(), projectWidth(width), Style.PLAIN);
        line = line.add(nested ? " └ " : "", Style.FAINT).add(session.live() ? "[live] " : "", Style.GOOD);
        String damage = session.problem() != null ? "unreadable" : figures == null ? "" : figures.damage();
        HiddenReason hidden = session.hiddenReason();
        if (!damage.isEmpty()) {
            line = line.add("[" + damage + "] ", Style.BAD);
        } else if (hidden != null && !(nested && hidden == HiddenReason.SUBAGENT)) {
            line = line.add("[hidden: " + hidden.label() + "] ", Style.WARN);
        }
        String group = subagents == 0 ? "" : " (+" + Units.count(subagents, "subagent") + ")";
        boolean room = width - line.width() > 2 * group.length();
        group = room || subagents == 0 ? group : " (+" + subagents + ")";
        return line.rest(session.title(), width - group.length(), Style.PLAIN).add(group, Style.FAINT);
    }

    static Style pressure(long tokens, long window) {
        int percent = Units.percent(tokens, window);
        return percent >= 80 ? Style.BAD : percent >= 50 ? Style.WARN : Style.GOOD;
    }

    /** Its figures stand in fixed columns, so that a move of the cursor rewrites little more than digits. */
    Pane.Detail detail(@Nullable Figures figures, Host host, int width) {
        String title = session.shortId() + " · " + host.abbreviate(session.cwd())
                + (session.branch().isEmpty() ? "" : " · " + session.branch());
        if (figures == null || !figures.isReadable()) {
            String problem = figures == null ? session.problem() : figures.diagnosis();
            Styled why = problem == null
                    ? Styled.of("Not measured yet.", Style.FAINT)
                    : Styled.of(problem + " " + host.abbreviate(session.path().toString()), Style.BAD);
            return new Pane.Detail(title, List.of(why));
        }
        Styled size = Styled.EMPTY
                .right(Units.tokens(figures.tokens(), figures.recorded()), 5, Style.PLAIN)
                .add("tokens on resume,")
                .add(Cells.padLeft(Units.percent(figures.tokens(), figures.window()) + "%", 4))
                .add(" of " + Units.tokens(figures.window()) + ".")
                .add(
                        figures.afterClone() == 0
                                ? ""
                                : " A clone would leave " + Units.tokens(figures.afterClone(), false) + ".");
        String turns = Units.count(figures.turns(), "turn")
                + (figures.compactions() == 0 ? "." : ", " + Units.count(figures.compactions(), "compaction") + ".");
        HiddenReason hidden = session.hiddenReason();
        Styled state = Styled.EMPTY.rest(turns, width, Style.PLAIN);
        if (!figures.damage().isEmpty()) {
            state = Styled.EMPTY.rest("f repairs: " + figures.diagnosis(), width, Style.BAD);
        } else if (hidden != null) {
            state = state.add(" ").rest("f unhides: " + hidden.description(), width, Style.WARN);
        }
        return new Pane.Detail(title, List.of(size, Styled.EMPTY.rest(figures.shares(), width, Style.PLAIN), state));
    }
}
