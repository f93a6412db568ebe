package dev.rollcall.handoff.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks Git about a checkout and changes nothing. Queries run side by side until their answers are read. */
final class Git {
    private final Host host;
    private final Path program;

    Git(Host host, Project project) throws IOException {
        this.host = host.withWorkingDir(project.root());
        this.program = host.program("git").orElseThrow(() -> new IOException("git is not on PATH"));
    }

    Query ask(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(program.toString(), "--no-optional-locks"));
        command.addAll(List.of("-c", "core.fsmonitor=false", "-c", "log.showSignature=false"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = host.process(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        // Git sets these for its hooks, and they would point it at another checkout.
        builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
        return new Query(arguments[0], builder.start());
    }

    /** A running query. */
    record Query(String name, Process process) {
        /** Its output, or empty if Git said no. */
        Optional<String> answer() throws IOException {
            try (InputStream out = process.getInputStream()) {
                process.getOutputStream().close();
                String text = new String(out.readAllBytes(), UTF_8);
                return process.waitFor() == 0 ? Optional.of(text) : Optional.empty();
            } catch (InterruptedException interrupted) {
                process.destroy();
                Thread.currentThread().interrupt();
                throw Problem.cancelled();
            }
        }

        /** The entries of a query with {@code -z} that must succeed. */
        List<String> entries() throws IOException {
            return split(answer().orElseThrow(() -> new IOException("git " + name + " failed; run it to see why")));
        }
    }

    static List<String> split(String output) {
        List<String> entries = new ArrayList<>(List.of(output.split("\0", -1)));
        entries.removeIf(String::isEmpty);
        return entries;
    }
}
