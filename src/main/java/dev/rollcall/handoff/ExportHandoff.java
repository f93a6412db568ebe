package dev.rollcall.handoff;

import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.bundle.Archive;
import dev.rollcall.handoff.bundle.Bundle;
import dev.rollcall.handoff.bundle.Finding;
import dev.rollcall.handoff.carry.CarriedSession;
import dev.rollcall.handoff.project.Project;
import dev.rollcall.json.Json;
import dev.rollcall.session.Session;
import dev.rollcall.store.AtomicFile;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Packs the active handoff as a ZIP archive, unless a possible secret remains in it.
 *
 * @param session one to carry along, or null. If the project has no handoff, the archive gets one drawn from it
 */
public record ExportHandoff(
        Path folder, Transport.Destination out, @Nullable String session) implements Command<ExportHandoff.Result> {
    /** A skill saves from within its session, which then goes on for a moment. */
    private static final Duration STALE_AFTER = Duration.ofMinutes(5);

    /**
     * What was sent.
     *
     * @param path null for a stream
     * @param leftBehind the checkout's uncommitted and unpushed work at this moment
     */
    public record Result(String id, @Nullable Path path, long bytes, List<String> files, List<String> leftBehind) {}

    @Override
    public Lane lane() {
        return (out instanceof Transport.File || session != null) ? Lane.WRITE : Lane.SCAN;
    }

    @Override
    public Result run(Job job) throws IOException {
        Project project = Project.around(folder);
        Composer composer = new Composer(job, project);
        Bundle bundle = session == null
                ? checked(Opened.active(project)).withSession(List.of())
                : withSession(job, Source.open(job, project, session), composer);

        byte[] archive = Archive.pack(bundle, job.host().now());
        List<String> leftBehind = composer.leftBehind();
        if (!bundle.state().environment().leftBehind().containsAll(leftBehind)) {
            job.warn(
                    "The checkout has changed since the handoff was saved. Save it again, so that the receiver is told what is missing.");
        }
        job.checkCancelled();
        Path path = null;
        if (out instanceof Transport.File file) {
            path = file.path();
            refuseToOverwrite(path);
            if (Files.exists(path)) {
                // Or the archive would take on the permissions of the file that it replaces.
                Files.setPosixFilePermissions(path, Set.of(OWNER_READ, OWNER_WRITE));
            }
            AtomicFile.write(path, archive);
        } else if (out instanceof Transport.Output output) {
            output.stream().write(archive);
            output.stream().flush();
        }
        return new Result(bundle.state().id(), path, archive.length, List.copyOf(bundle.names()), leftBehind);
    }

    private Bundle withSession(Job job, Source source, Composer composer) throws IOException {
        Session carried = source.session();
        if ("last".equals(session) && source.isOfAnotherProject()) {
            throw Problem.refused("Not exported: this project has no session, and the last one is another project's.")
                    .next("To send it all the same: --with-session "
                            + carried.summary().shortId());
        }
        Project project = source.project();
        // First, while what checks a bundle is still being loaded.
        List<Json> records = CarriedSession.pack(job, carried, source.paths(job.host()));
        Bundle bundle =
                project.storage().active().isPresent() ? checked(Opened.active(project)) : composer.compose(source);
        Instant saved = Times.parse(bundle.state().createdAt()).orElse(Instant.EPOCH);
        if (saved.plus(STALE_AFTER).isBefore(carried.summary().updatedAt())) {
            job.warn(
                    "The session went on after the handoff was saved. To bring it up to date: rollcall handoff save --from "
                            + carried.summary().shortId());
        }
        return bundle.withSession(records);
    }

    private static Bundle checked(Opened opened) {
        if (!opened.verification().secrets().isEmpty()) {
            throw Problem.refused("Not exported: a possible secret remains.\n"
                            + Finding.list(opened.verification().findings()))
                    .next("Save the handoff again, which redacts it.");
        }
        return opened.sound();
    }

    /** An earlier export may be replaced, and so may the empty file that {@code mktemp} makes. */
    private static void refuseToOverwrite(Path file) throws IOException {
        if (Files.exists(file) && !(Files.isRegularFile(file) && (Files.size(file) == 0 || Archive.isHandoff(file)))) {
            throw Problem.refused("It exists and is not an earlier export.")
                    .at(file)
                    .next("Name another file, or - for standard output.");
        }
    }
}
