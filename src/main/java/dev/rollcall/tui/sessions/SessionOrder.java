package dev.rollcall.tui.sessions;

import dev.rollcall.clone.Checkup;
import dev.rollcall.session.Family;
import dev.rollcall.session.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The order of the Sessions pane. Once sorted, rows keep their places, so that none moves under the cursor. */
final class SessionOrder {
    /** What the rows are sorted by. */
    enum By {
        AGE,
        TOKENS,
        DISK,
        PROJECT
    }

    private final Roster roster;
    private final Map<String, Integer> places = new HashMap<>();
    private By by = By.AGE;

    SessionOrder(Roster roster) {
        this.roster = roster;
    }

    By by() {
        return by;
    }

    /** Makes the next arrangement sort afresh. */
    void sort(By column) {
        by = column;
        places.clear();
    }

    /** The rows: new sessions first, and each subagent under its root session if {@code expanded} says so. */
    List<SessionRow> arrange(Predicate<Summary> expanded) {
        Map<String, List<Summary>> families = new HashMap<>();
        List<SessionRow> parents = new ArrayList<>();
        for (Family family : Family.group(roster.sessions())) {
            families.put(family.root().threadId(), family.subagents());
            parents.add(new SessionRow(family.root(), family.subagents().size(), family.diskBytes(), false));
        }
        parents.sort(this::compare);
        List<SessionRow> rows = new ArrayList<>();
        for (SessionRow parent : parents) {
            places.put(parent.id(), rows.size());
            rows.add(parent);
            if (parent.subagents() > 0 && expanded.test(parent.session())) {
                for (Summary subagent : families.getOrDefault(parent.id(), List.of())) {
                    rows.add(new SessionRow(subagent, 0, subagent.diskBytes(), true));
                }
            }
        }
        return rows;
    }

    private int compare(SessionRow a, SessionRow b) {
        int order = Integer.compare(places.getOrDefault(a.id(), -1), places.getOrDefault(b.id(), -1));
        if (order == 0) {
            order = switch (by) {
                case AGE -> 0;
                case TOKENS -> Long.compare(tokens(b), tokens(a));
                case DISK -> Long.compare(b.diskBytes(), a.diskBytes());
                case PROJECT ->
                    a.session().project().compareToIgnoreCase(b.session().project());
            };
        }
        return order != 0
                ? order
                : b.session().updatedAt().compareTo(a.session().updatedAt());
    }

    private long tokens(SessionRow row) {
        Checkup checkup = roster.checkup(row.session());
        return checkup == null ? -1 : checkup.tokens();
    }
}
