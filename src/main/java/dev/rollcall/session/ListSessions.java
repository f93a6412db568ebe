package dev.rollcall.session;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.StateDatabase;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists threads, newest first, archived ones and subagents included.
 *
 * @param limit the most to return
 */
public record ListSessions(Scope scope, int limit) implements Command<List<Summary>> {
    /** Which threads, and how much is found out about them. */
    public enum Scope {
        ALL,
        /** All, each with its {@link Summary#hiddenReason}. */
        EXPLAINED,
        /** Only those that Codex's picker hides. */
        HIDDEN,
        /** A first look at the newest, as quick in any home. Short ids and the prompts of forks may be off. */
        GLANCE
    }

    public ListSessions() {
        this(Scope.ALL, Integer.MAX_VALUE);
    }

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public List<Summary> run(Job job) {
        if (scope == Scope.ALL || scope == Scope.GLANCE) {
            return (scope == Scope.ALL ? Catalog.of(job) : Catalog.ofNewest(job, limit)).newest(limit);
        }
        StateDatabase.preload(job.host().codexDir());
        List<Summary> all = Catalog.of(job).all();
        Picker picker = new Picker(job.host());
        List<Summary> listed = new ArrayList<>();
        for (Summary session : all) {
            HiddenReason reason = picker.reason(session);
            if (listed.size() < limit && (reason != null || scope == Scope.EXPLAINED)) {
                listed.add(session.hidden(reason));
            }
        }
        return listed;
    }
}
