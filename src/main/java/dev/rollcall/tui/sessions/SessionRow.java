package dev.rollcall.tui.sessions;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.clone.Checkup;
import dev.rollcall.clone.Finding;
import dev.rollcall.clone.Flaw;
import dev.rollcall.session.Category;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.Shares;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.Pane;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A row of the Sessions pane.
 *
 * @param subagents how many are grouped under it
 * @param diskBytes its own and theirs
 * @param nested whether it is a subagent shown under its parent
 */
record SessionRow(Summary session, int subagents, long diskBytes, boolean nested) {
    private static final int FOLDER_CELLS = 36;
    private static final int LONGEST_SUFFIX = " (Clone 99)".length();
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
        return (width < Rows.NARROW
                        ? header
                        : header.add(" ".repeat(barWidth(width)))
                                .right("DISK", 6, Style.PLAIN)
                                .left("PROJECT", projectWidth(width), Style.PLAIN))
                .add("TITLE");
    }

    private static int barWidth(int width) {
        return width < Rows.NARROW ? 0 : width < 70 ? 5 : 8;
    }

    private static int projectWidth(int width) {
        return width < 100 ? 8 : 14;
    }

    Styled line(@Nullable Checkup checkup, Instant now, int width, Style label) {
        boolean recent = Duration.between(session.updatedAt(), now).toMinutes() < 1;
        Styled line = Styled.EMPTY.right(recent ? "now" : Units.age(session.updatedAt(), now), 4, Style.PLAIN);
        if (checkup == null || checkup.window() == 0) {
            line = line.right(checkup == null ? UNKNOWN : "?", 6, Style.FAINT).add(" ".repeat(barWidth(width)));
        } else {
            line = line.right(Units.tokens(checkup.tokens(), checkup.recorded()), 6, Style.PLAIN)
                    .bar(
                            checkup.tokens(),
                            checkup.window(),
                            barWidth(width),
                            pressure(checkup.tokens(), checkup.window()));
        }
        if (width >= Rows.NARROW) {
            line = line.right(Units.bytes(diskBytes), 6, Style.PLAIN)
                    .left(session.project(), projectWidth(width), Style.PLAIN);
        }
        line = line.add(nested ? " └ " : "", Style.FAINT).add(session.live() ? "[live] " : "", Style.GOOD);
        String damage = session.problem() != null ? "unreadable" : checkup == null ? "" : badge(checkup.damage());
        HiddenReason hidden = session.hiddenReason();
        if (!damage.isEmpty()) {
            line = line.add("[" + damage + "] ", Style.BAD);
        } else if (hidden != null && !(nested && hidden == HiddenReason.SUBAGENT)) {
            line = line.add("[hidden: " + hidden.label() + "] ", Style.WARN);
        }
        String group = subagents == 0 ? "" : " (+" + Units.count(subagents, "subagent") + ")";
        boolean room = width - line.width() > 2 * group.length();
        group = room || subagents == 0 ? group : " (+" + subagents + ")";
        // A clone's title differs from its source's only at the end.
        int copy = session.title().lastIndexOf(" (Clone");
        int split = copy > 0 && session.title().length() - copy <= LONGEST_SUFFIX
                ? copy
                : session.title().length();
        String suffix = session.title().substring(split);
        return line.label(session.title().substring(0, split), width - group.length() - suffix.length(), label)
                .add(suffix, label)
                .add(group, Style.FAINT);
    }

    private static String badge(List<Finding> damage) {
        long lines = damage.stream()
                .filter(finding -> finding.kind() == Flaw.BAD_LINE)
                .count();
        if (damage.isEmpty() || lines > 0) {
            return lines == 0 ? "" : Units.count(lines, "bad line");
        }
        return damage.getFirst().kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static Style pressure(long tokens, long window) {
        int percent = Units.percent(tokens, window);
        return percent >= 80 ? Style.BAD : percent >= 50 ? Style.WARN : Style.GOOD;
    }

    /** Its figures stand in fixed columns, so that a move of the cursor rewrites little more than digits. */
    Pane.Detail detail(@Nullable Checkup checkup, @Nullable Long afterClone, Host host, int width) {
        String folder = host.abbreviate(session.cwd());
        int hidden = folder.codePointCount(0, folder.length()) - FOLDER_CELLS;
        String title = session.shortId() + " · "
                + (hidden <= 0 ? folder : "..." + folder.substring(folder.offsetByCodePoints(0, hidden + 3)));
        if (checkup == null || checkup.window() == 0) {
            String problem = checkup == null
                    ? session.problem()
                    : checkup.damage().getFirst().message();
            Styled why = problem == null
                    ? Styled.of("Not measured yet.", Style.FAINT)
                    : Styled.of(problem + " " + host.abbreviate(session.path().toString()), Style.BAD);
            return new Pane.Detail(title, List.of(why));
        }
        Styled size = Styled.EMPTY
                .right(Units.tokens(checkup.tokens(), checkup.recorded()), 5, Style.PLAIN)
                .add("tokens on resume,")
                .add(Cells.padLeft(Units.percent(checkup.tokens(), checkup.window()) + "%", 4))
                .add(" of " + Units.tokens(checkup.window()) + ".")
                .add(" A clone would leave " + (afterClone == null ? UNKNOWN : Units.tokens(afterClone, false) + "."));
        return new Pane.Detail(title, List.of(size, shares(checkup.shares(), width), state(checkup, width)));
    }

    private static Styled shares(Shares shares, int width) {
        Styled line = Styled.EMPTY;
        long rest = shares.total();
        for (Category category :
                List.of(Category.TOOL_OUTPUT, Category.TOOL_CALLS, Category.REASONING, Category.MESSAGES)) {
            line = line.add(category.label() + " ", Style.FAINT)
                    .left(Units.percent(shares.of(category), shares.total()) + "%", 4, Style.PLAIN);
            rest -= shares.of(category);
        }
        line = line.add("other ", Style.FAINT).add(Units.percent(rest, shares.total()) + "%");
        return line.slice(0, width);
    }

    private Styled state(Checkup checkup, int width) {
        if (!checkup.damage().isEmpty()) {
            return Styled.EMPTY.label(
                    "f repairs: " + checkup.damage().getFirst().message(), width, Style.BAD);
        }
        Styled turns = Styled.EMPTY
                .right(Integer.toString(checkup.turns()), 5, Style.PLAIN)
                .add(checkup.turns() == 1 ? "turn.  " : "turns. ");
        if (session.hiddenReason() != null) {
            return turns.add("f makes Codex list it.", Style.WARN);
        }
        String branch = session.branch().isEmpty() ? "" : "On " + session.branch() + ". ";
        return turns.rest(
                branch + (checkup.compactions() == 0 ? "" : Units.count(checkup.compactions(), "compaction") + "."),
                width,
                Style.PLAIN);
    }
}
