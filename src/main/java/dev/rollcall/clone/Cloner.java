package dev.rollcall.clone;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.CodexConfig;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.codex.CodexProgram;
import dev.rollcall.codex.Fault;
import dev.rollcall.codex.LineBlocks;
import dev.rollcall.config.Settings;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Measure;
import dev.rollcall.session.Session;
import dev.rollcall.session.Summary;
import dev.rollcall.session.Transcript;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out a {@link CloneSession}: checks, plans, writes, registers, and notes the change for undo. */
final class Cloner {
    private static final int MOST_WARNINGS = 5;

    private final CloneSession command;
    private final Destination destination;
    private final Catalog catalog;
    private final Job job;
    private final Host host;

    Cloner(CloneSession command, Catalog catalog, Job job) {
        this.command = command;
        this.catalog = catalog;
        this.job = job;
        host = job.host();
        Destination asked = command.destination();
        destination = asked.withOutput(absolute(asked.output())).withCwd(absolute(asked.cwd()));
    }

    CloneResult clone(Summary summary) throws IOException {
        Settings settings = Settings.load(host);
        check(settings);
        boolean inHome = destination.output() == null && !command.dryRun();
        Session session = catalog.open(summary);
        checkFaults(session);
        try (Transcript transcript = new Transcript(session)) {
            CloneSource source = new CloneSource(session, settings, transcript.reader(), job);
            Plan plan = source.plan(command.trim(), destination, transcript, job);
            Identity identity = new Identity(session, destination, inHome, host);
            Path file = destination.output() != null
                    ? destination.output()
                    : new CodexHome(host.codexDir())
                            .newRollout(identity.id, identity.createdAt, ZoneId.systemDefault());
            String name = destination.name() != null
                    ? destination.name().strip()
                    : CloneName.of(session, catalog, transcript);
            try (Registration registration = inHome ? Registration.start(job) : null;
                    AtomicFile atomic = command.dryRun() ? null : AtomicFile.create(file)) {
                Statistics statistics = write(
                        new Copier(
                                plan,
                                settings,
                                identity,
                                transcript.reader(),
                                atomic == null ? OutputStream.nullOutputStream() : atomic.out()),
                        atomic,
                        file);
                boolean registered = registration != null && registration.finish(identity.id, name, file);
                Measure before = source.measure();
                return new CloneResult(
                        true,
                        identity.id,
                        file,
                        session.id(),
                        summary.path(),
                        identity.createdAt,
                        name,
                        destination.cwd(),
                        inHome,
                        inHome,
                        statistics,
                        before.tokens(),
                        plan.tokensAfter,
                        before.recorded(),
                        before.window(),
                        command.dryRun(),
                        registered,
                        destination.cwd() != null
                                ? destination.cwd().toString()
                                : session.header().cwd(),
                        inHome ? CodexProgram.resumeCommand(host, identity.id) : null,
                        Examiner.damage(source, transcript, host));
            }
        }
    }

    private Statistics write(Copier copier, @Nullable AtomicFile atomic, Path file) {
        try {
            Statistics statistics = copier.copy(job);
            if (atomic != null) {
                job.checkCancelled();
                atomic.commitNew();
            }
            return statistics;
        } catch (IOException failure) {
            Problem problem = Problem.of(failure);
            throw problem.where().isEmpty() ? problem.at(file).next("No clone was written.") : problem;
        }
    }

    private void check(Settings settings) {
        if (command.trim().tools() == Trim.Tools.PRESET) {
            settings.preset(command.trim().preset());
        }
        Path output = destination.output();
        if (output != null && Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            throw Problem.refused("It already exists, and a clone never overwrites a file.")
                    .at(output);
        }
        if (output != null && LineBlocks.isCompressed(output)) {
            throw Problem.usage("A clone is plain JSONL, so its name cannot end in .zst.")
                    .at(output);
        }
        if (output == null) {
            CodexHome.of(host);
        }
        Path cwd = destination.cwd();
        if (cwd != null && !Files.isDirectory(cwd)) {
            throw Problem.failed("The folder for the clone does not exist.").at(cwd);
        }
        if (destination.name() != null && destination.name().isBlank()) {
            throw Problem.usage("The clone's name is empty.");
        }
        String provider = destination.provider();
        if (provider != null
                && output == null
                && !CodexConfig.read(host.codexDir(), host.variables())
                        .providers()
                        .contains(provider)) {
            job.warn("config.toml has no provider " + provider + ". Codex will not resume the clone until it does.");
        }
    }

    private void checkFaults(Session session) {
        List<Fault> faults = session.faults();
        if (!faults.isEmpty() && !command.force()) {
            throw faults.getFirst()
                    .toProblem()
                    .next("Add --force to skip what cannot be read, or see rollcall doctor "
                            + Shell.quote(command.session()) + ".");
        }
        for (Fault fault : faults.subList(0, Math.min(faults.size(), MOST_WARNINGS))) {
            job.warn(fault.toProblem().getMessage() + " All that could be read is kept.");
        }
    }

    private @Nullable Path absolute(@Nullable Path path) {
        return path == null ? null : host.workingDir().resolve(path).normalize();
    }
}
