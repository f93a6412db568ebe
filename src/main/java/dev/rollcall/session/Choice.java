package dev.rollcall.session;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.AppServer;
import dev.rollcall.codex.CodexConfig;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.codex.ScanCache;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.json.Json;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Sessions that Codex is about to be asked to move or delete, each with its subagents. */
public final class Choice {
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    /** Codex reads every session before it answers, if it has no database yet. */
    private static final Duration PATIENCE_PER_THREAD = Duration.ofMillis(100);

    public final Catalog catalog;
    public final List<Summary> everyThread;

    /** Newest first, which puts a fork before the session that it continues. */
    public final List<Family> families;

    private final Job job;
    private final Map<String, Path> elsewhere = new HashMap<>();

    public Choice(List<String> references, Job job) {
        if (references.isEmpty()) {
            throw Problem.usage("Name at least one session.");
        }
        this.job = job;
        StateDatabase.preload(job.host().codexDir());
        catalog = Catalog.of(job);
        everyThread = catalog.all();
        List<Summary> named = new ArrayList<>();
        for (String reference : references) {
            named.add(inHome(catalog.find(reference)));
        }
        families = new ArrayList<>(Family.of(named, everyThread));
        families.sort((a, b) -> b.root().createdAt().compareTo(a.root().createdAt()));
    }

    /** Codex goes by the id, so given a copy of a session it would act on the original. */
    private Summary inHome(Summary session) {
        for (RolloutFile file : catalog.files(session.threadId())) {
            if (PrivateFiles.real(file.path()).equals(PrivateFiles.real(session.path()))) {
                return catalog.thread(session.threadId()).orElseThrow();
            }
        }
        throw Problem.refused("It is not one of the sessions in " + job.host().codexDir() + ".")
                .at(session.path());
    }

    public List<Summary> threads() {
        List<Summary> threads = new ArrayList<>();
        for (Family family : families) {
            threads.addAll(family.members());
        }
        return threads;
    }

    public static String describe(Summary thread) {
        return thread.shortId() + " (" + Cells.cut(thread.title(), 40) + ")";
    }

    /** Refuses, before anything has changed, unless Codex is there and can safely change all of these threads. */
    public void check(List<Summary> threads) {
        Host host = job.host();
        for (Summary thread : threads) {
            if (thread.live()) {
                throw Problem.refused(describe(thread) + " is live: a Codex has it open.")
                        .next("Close it there first. If that Codex crashed, remove "
                                + new CodexHome(host.codexDir()).locks().file(thread.threadId()) + ".");
            }
            if (thread.format() == Header.Format.BARE) {
                throw Problem.refused(describe(thread) + " is in a format that Codex no longer reads.")
                        .next("Codex keeps no record of it, so move or remove the file yourself: " + thread.path());
            }
        }
        if (host.variable(Host.DEMO).isPresent()) {
            throw Problem.refused("Codex itself must make this change, and the demo never starts Codex.");
        }
        if (CodexProgram.find(host).isEmpty()) {
            throw Problem.refused(
                            "Codex was not found. It must make this change itself, so that its databases stay right.")
                    .next("Install it, or name it with --codex-bin.");
        }
        Map<String, StateDatabase.ThreadRow> rows =
                StateDatabase.threads(CodexConfig.read(host.codexDir(), host.variables()));
        for (Summary thread : threads) {
            StateDatabase.ThreadRow row = rows.get(thread.threadId());
            if (row != null && row.rolloutPath() != null) {
                checkNotElsewhere(thread, Path.of(row.rolloutPath()));
            }
        }
    }

    /** In a home that was copied with its database, Codex would remove the file and then fail to remove its row. */
    private void checkNotElsewhere(Summary thread, Path recorded) {
        Path real = PrivateFiles.real(recorded);
        boolean ours = catalog.files(thread.threadId()).stream()
                .anyMatch(file -> PrivateFiles.real(file.path()).equals(real));
        if (ours || recorded.startsWith(job.host().codexDir())) {
            return;
        }
        elsewhere.put(thread.threadId(), recorded);
        if (Files.exists(recorded)) {
            throw Problem.refused("Codex's database has " + describe(thread) + " in another home: " + recorded)
                    .next("This home seems to be a copy of that one. Use the original.");
        }
    }

    /**
     * Has Codex call the method on each thread that is still where it was: Codex takes along the subagents that it
     * knows of. A thread is handed to {@code done} once its files have gone from their places.
     */
    public void ask(String method, List<Summary> threads, Consumer<Summary> done) throws IOException {
        try (AppServer codex = AppServer.start(job)) {
            codex.waitUpTo(PATIENCE.plus(PATIENCE_PER_THREAD.multipliedBy(everyThread.size())));
            for (int i = 0; i < threads.size(); i++) {
                Summary thread = threads.get(i);
                job.progress("Asking Codex", i, threads.size(), i, 0);
                try {
                    ask(codex, method, thread);
                } catch (Problem problem) {
                    job.checkCancelled();
                    throw problem.at(thread.shortId())
                            .next(advice(thread, problem)
                                    + (i == 0 ? "" : " " + i + " of " + threads.size() + " had been done."));
                }
                for (RolloutFile file : catalog.files(thread.threadId())) {
                    ScanCache.forget(job.host(), file.path());
                }
                done.accept(thread);
            }
        }
    }

    private String advice(Summary thread, Problem problem) {
        Path recorded = elsewhere.get(thread.threadId());
        return recorded == null
                ? problem.next()
                : "Codex's database has it at " + recorded + ", so the home seems to have been moved.";
    }

    private void ask(AppServer codex, String method, Summary thread) {
        if (Files.exists(thread.path())) {
            codex.request(method, Json.OBJECT.with("threadId", thread.threadId()));
        }
        for (RolloutFile file : catalog.files(thread.threadId())) {
            if (file.archived() == thread.archived() && Files.exists(file.path())) {
                throw Problem.failed("Codex accepted " + method + ", but " + file.path() + " is still there.");
            }
        }
    }
}
