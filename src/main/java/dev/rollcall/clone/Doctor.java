package dev.rollcall.clone;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Family;
import dev.rollcall.session.HiddenReason;
import dev.rollcall.session.Picker;
import dev.rollcall.session.Summary;
import dev.rollcall.text.Shell;
import dev.rollcall.text.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads sessions whole and reports what is wrong with them.
 *
 * @param session the one to examine, or null for all
 */
public record Doctor(@Nullable String session) implements Command<Doctor.Report> {
    private static final long NOTABLE_BYTES = 16 << 10;

    /** The findings, session by session, and how many there are of each severity. */
    public record Report(boolean healthy, int sessions, int damage, int notices, List<Finding> findings) {}

    @Override
    public Lane lane() {
        return Lane.SCAN;
    }

    @Override
    public Report run(Job job) {
        StateDatabase.preload(job.host().codexDir());
        Catalog catalog = session == null ? Catalog.of(job) : Catalog.around(job, session);
        List<Summary> all = catalog.all();
        List<Summary> examined = session == null ? all : List.of(catalog.find(session));
        Map<Path, Checkup> checkups = new ConcurrentHashMap<>();
        CheckSessions.each(examined, catalog, job, (each, checkup) -> checkups.put(each.path(), checkup));
        Map<String, List<Summary>> subagents = Family.children(all);
        Picker picker = new Picker(job.host());
        List<Finding> findings = new ArrayList<>();
        int damage = 0;
        for (Summary each : examined) {
            Checkup checkup = requireNonNull(checkups.get(each.path()));
            damage += checkup.damage().size();
            findings.addAll(checkup.damage());
            findings.addAll(diskNotices(each, checkup, subagents.getOrDefault(each.threadId(), List.of()), job.host()));
            boolean underParent = session == null
                    && each.parentThreadId() != null
                    && catalog.ids().contains(each.parentThreadId());
            findings.addAll(underParent ? List.of() : listingNotices(each, checkup, picker, job.host()));
        }
        return new Report(damage == 0, examined.size(), damage, findings.size() - damage, findings);
    }

    private static List<Finding> diskNotices(Summary session, Checkup checkup, List<Summary> subagents, Host host) {
        List<Finding> notices = new ArrayList<>();
        if (checkup.repeatedBytes() > Math.max(NOTABLE_BYTES, session.fileSizeBytes() / 10)) {
            notices.add(notice(
                    session,
                    Flaw.REPEATED_SNAPSHOTS,
                    "Snapshots that later compactions replaced take " + Units.bytes(checkup.repeatedBytes()) + ".",
                    Examiner.command("repair", session, host)));
        }
        long bytes = 0;
        for (Summary subagent : subagents) {
            bytes += subagent.diskBytes();
        }
        if (!subagents.isEmpty()) {
            notices.add(notice(
                    session,
                    Flaw.SUBAGENT_FILES,
                    "It has " + Units.count(subagents.size(), "subagent") + ", of " + Units.bytes(bytes) + " in all.",
                    "rollcall usage"));
        }
        return notices;
    }

    private static List<Finding> listingNotices(Summary session, Checkup checkup, Picker picker, Host host) {
        List<Finding> notices = new ArrayList<>();
        String provider = picker.config().modelProvider();
        if (checkup.encrypted()
                && session.modelProvider() != null
                && !session.modelProvider().equals(provider)) {
            notices.add(notice(
                    session,
                    Flaw.FOREIGN_ENCRYPTION,
                    "It holds items that the provider " + session.modelProvider() + " encrypted.",
                    Examiner.command("repair", session, host) + " --portable --provider " + Shell.quote(provider)));
        }
        HiddenReason reason = session.path().startsWith(host.codexDir()) ? picker.reason(session) : null;
        if (reason != null) {
            notices.add(notice(
                    session,
                    Flaw.HIDDEN,
                    reason.description(),
                    Examiner.command("reveal", session, host)
                            + (reason == HiddenReason.FOLDER_MOVED ? " --target-cwd ." : "")));
        }
        return notices;
    }

    private static Finding notice(Summary session, Flaw kind, String message, String fix) {
        return Finding.of(session, kind, session.path(), 1, message, fix);
    }
}
