package dev.rollcall.session;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.codex.Glimpse;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.codex.WriterLocks;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The threads of a Codex home at one moment. It goes by the files: Codex's database may be absent or stale. */
public final class Catalog {
    private static final int SHORTEST_ID = 8;
    private static final int MESSAGE_LENGTH = 80;
    private static final int DEEPEST_FORK = 100;

    private final Job job;
    private final CodexHome home;
    private final List<RolloutFile> files;
    private final Map<String, List<RolloutFile>> threads = new LinkedHashMap<>();
    private final Map<String, RolloutFile> rollouts = new HashMap<>();
    private final String[] sortedIds;
    private final Map<String, String> names;
    private final WriterLocks locks;
    private final Glimpses glimpses;

    private Catalog(Job job, CodexHome home, List<RolloutFile> files) {
        this.job = job;
        this.home = home;
        this.files = files;
        names = home.names();
        locks = home.locks();
        glimpses = new Glimpses(job);
        for (RolloutFile file : files) {
            add(file);
        }
        sortedIds = threads.keySet().toArray(new String[0]);
        Arrays.sort(sortedIds);
    }

    private void add(RolloutFile file) {
        String id = file.hasId()
                ? file.threadId()
                : glimpses.of(file).glimpse().header().id();
        List<RolloutFile> own = threads.computeIfAbsent(id, key -> new ArrayList<>(1));
        own.add(own.isEmpty() || file.supersedes(own.getFirst()) ? 0 : own.size(), file);
        rollouts.merge(file.rolloutId(), file, (old, other) -> other.supersedes(old) ? other : old);
    }

    /** Lists the home's folders. No rollout is opened yet. */
    public static Catalog of(Job job) {
        CodexHome home = CodexHome.of(job.host());
        return new Catalog(job, home, home.rollouts());
    }

    /** Only the newest few threads, in a time that does not depend on the size of the home. */
    static Catalog ofNewest(Job job, int count) {
        CodexHome home = CodexHome.of(job.host());
        return new Catalog(job, home, home.newest(count));
    }

    /** A catalog for one reference, which may be the path of a file on a machine that has no Codex home. */
    public static Catalog around(Job job, String reference) {
        CodexHome home = new CodexHome(job.host().codexDir());
        return References.isPath(reference) ? new Catalog(job, home, home.rollouts()) : of(job);
    }

    public Set<String> ids() {
        return threads.keySet();
    }

    /** The ids in the order of {@link #all}, as far as file names tell it. No rollout is opened. */
    public List<String> newestIds() {
        List<Map.Entry<String, List<RolloutFile>>> sorted = new ArrayList<>(threads.entrySet());
        sorted.sort((a, b) -> firstName(b.getValue()).compareTo(firstName(a.getValue())));
        List<String> ids = new ArrayList<>(sorted.size());
        for (Map.Entry<String, List<RolloutFile>> thread : sorted) {
            ids.add(thread.getKey());
        }
        return ids;
    }

    private static String firstName(List<RolloutFile> own) {
        return own.getLast().name();
    }

    /** Erases the first prompts that are cached of threads which have been deleted. */
    public void forgetDeleted() {
        new Glimpses(job).keepOnly(files);
    }

    /** The name of each thread that has one, by id. */
    public Map<String, String> names() {
        return names;
    }

    /** A thread's files, the current one first; none if it is not in this home. */
    public List<RolloutFile> files(String threadId) {
        return threads.getOrDefault(threadId, List.of());
    }

    /** The rollout with this id, which a fork may continue. */
    public @Nullable RolloutFile rollout(String rolloutId) {
        return rollouts.get(rolloutId);
    }

    /** The ids of the rollouts that any of a thread's files continues. */
    public List<String> bases(String threadId) {
        List<String> bases = new ArrayList<>();
        for (RolloutFile file : files(threadId)) {
            Header.Base base = glimpses.of(file).glimpse().header().base();
            if (base != null) {
                bases.add(base.rolloutId());
            }
        }
        return bases;
    }

    /** Every thread, newest first. */
    public List<Summary> all() {
        return newest(Integer.MAX_VALUE);
    }

    /** The threads that were started last, newest first. */
    public List<Summary> newest(int count) {
        List<List<RolloutFile>> chosen = new ArrayList<>(threads.values());
        boolean all = count >= chosen.size();
        if (!all) {
            chosen.sort((a, b) -> firstName(b).compareTo(firstName(a)));
            chosen = chosen.subList(0, count);
        }
        List<RolloutFile> wanted = all ? files : new ArrayList<>();
        for (int i = 0; !all && i < count; i++) {
            wanted.addAll(chosen.get(i));
        }
        glimpses.load(wanted, all);
        List<Summary> summaries = new ArrayList<>(chosen.size());
        for (List<RolloutFile> own : chosen) {
            summaries.add(summary(own));
        }
        summaries.sort((a, b) -> b.createdAt().compareTo(a.createdAt()));
        return summaries;
    }

    /** Of the interactive threads that are wanted, the one that was used most recently. */
    public @Nullable Summary last(Predicate<Summary> wanted) {
        Summary last = null;
        for (Summary session : all()) {
            boolean eligible =
                    Header.isInteractive(session.source()) && !session.archived() && session.problem() == null;
            if (eligible && (last == null || session.updatedAt().isAfter(last.updatedAt())) && wanted.test(session)) {
                last = session;
            }
        }
        return last;
    }

    /** The thread with exactly this id. */
    public Optional<Summary> thread(String id) {
        return files(id).isEmpty() ? Optional.empty() : Optional.of(summary(files(id)));
    }

    /**
     * The thread that a user means by an id, a unique prefix of one, a name, a path or {@code last}.
     *
     * @throws Problem if there is none, or more than one
     */
    public Summary find(String reference) {
        return References.find(reference, this, job.host());
    }

    /** The thread in a file, which need not be in this home. */
    Summary file(Path path) {
        RolloutFile file = RolloutFile.of(path, home.isArchived(path));
        RolloutFile listed = rollouts.get(file.rolloutId());
        return listed != null && listed.path().equals(path)
                ? summary(List.of(file))
                : new Catalog(job, home, List.of()).summary(List.of(file));
    }

    /** Reads and indexes a thread. */
    public Session open(Summary summary) throws IOException {
        return open(summary, job);
    }

    /** The same, reporting to another job. Safe for many threads. */
    public Session open(Summary summary, Job reporting) throws IOException {
        return Session.read(summary, rolloutId -> base(rolloutId, summary.path()), reporting);
    }

    private @Nullable Path base(String rolloutId, Path fork) {
        RolloutFile found = rollouts.get(rolloutId);
        if (found == null || !fork.startsWith(home.dir())) {
            for (RolloutFile file : CodexHome.beside(fork)) {
                found = file.rolloutId().equals(rolloutId) ? file : found;
            }
        }
        return found == null ? null : found.path();
    }

    private Summary summary(List<RolloutFile> own) {
        RolloutFile file = own.getFirst();
        Glimpses.Seen seen = glimpses.of(file);
        Header header = seen.glimpse().header();
        String id = header.id().isEmpty() ? file.threadId() : header.id();
        long disk = 0;
        Instant createdAt = header.createdAt();
        for (RolloutFile each : own) {
            Glimpses.Seen other = glimpses.of(each);
            disk += other.size();
            Instant started = other.glimpse().header().createdAt();
            createdAt = other.problem() == null && started.isBefore(createdAt) ? started : createdAt;
        }
        String prompt = firstPrompt(file, 0);
        Header.Base base = header.base();
        return new Summary(
                id,
                createdAt,
                header.cwd(),
                header.cliVersion(),
                header.provider(),
                header.git(),
                prompt.isEmpty() ? null : Cells.shorten(prompt, MESSAGE_LENGTH),
                seen.size(),
                shortId(id),
                names.get(id),
                file.path(),
                seen.glimpse().lastUsed(),
                disk,
                header.format(),
                header.source(),
                file.archived(),
                header.parentThreadId(),
                header.agent(),
                header.forkedFromId(),
                base == null ? null : base.rolloutId(),
                locks.isLive(id),
                seen.problem(),
                null);
    }

    private String firstPrompt(RolloutFile file, int depth) {
        Glimpse glimpse = glimpses.of(file).glimpse();
        Header.Base base = glimpse.header().base();
        RolloutFile earlier =
                base == null || base.endOrdinal() <= 1 || depth > DEEPEST_FORK ? null : rollouts.get(base.rolloutId());
        String inherited = earlier == null ? "" : firstPrompt(earlier, depth + 1);
        return inherited.isEmpty() ? glimpse.firstPrompt() : inherited;
    }

    /** The shortest prefix, of at least 8 characters, that no other thread here has. */
    public String shortId(String id) {
        int at = Arrays.binarySearch(sortedIds, id);
        int before = at < 0 ? -at - 2 : at - 1;
        int after = at < 0 ? -at - 1 : at + 1;
        int length = Math.max(SHORTEST_ID, 1 + Math.max(shared(id, before), shared(id, after)));
        return id.substring(0, Math.min(id.length(), length));
    }

    private int shared(String id, int index) {
        String other = index < 0 || index >= sortedIds.length ? "" : sortedIds[index];
        int length = 0;
        while (length < id.length() && length < other.length() && id.charAt(length) == other.charAt(length)) {
            length++;
        }
        return length;
    }
}
