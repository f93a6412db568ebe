package dev.rollcall.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A whole process, from its start to its exit.
 *
 * @param command as for {@link Site#words}
 * @param before an untimed script that makes each run meet the same state
 * @param after an untimed script that takes back what the run changed
 */
record Run(String command, String before, String after) implements Work {
    static final String DROP_CACHE = "rm -rf ~/.cache/rollcall";

    static Run of(String command) {
        return new Run(command, "", "");
    }

    static Run ours(String arguments) {
        return of("rollcall " + arguments);
    }

    /** Other arguments for rollcall, between the same scripts. */
    Run running(String arguments) {
        return new Run("rollcall " + arguments, before, after);
    }

    Run before(String script) {
        return new Run(command, before + script + ";", after);
    }

    Run after(String script) {
        return new Run(command, before, after + script + ";");
    }

    Run withoutCache() {
        return before(DROP_CACHE);
    }

    Run undone() {
        return after("rollcall undo --yes");
    }

    @Override
    public String name() {
        String words = command.replaceAll("^rollcall | \\{[a-z]+}", "");
        return "`" + words + "`" + (before.contains(DROP_CACHE) ? ", no cache" : "");
    }

    @Override
    public boolean startsAlike() {
        return before.contains(DROP_CACHE) || !after.isEmpty();
    }

    @Override
    public Sample time(Site site) throws IOException, InterruptedException {
        site.sh("rm -rf ~/out;" + before);
        Path peak = site.sandbox().home().resolveSibling("peak");
        Path errors = site.sandbox().home().resolveSibling("errors");
        ProcessBuilder process = site.sandbox().process();
        process.command("/usr/bin/time", "-f", "%M", "-o", peak.toString())
                .command()
                .addAll(List.of(site.words(command)));
        // To a file, because rg stops at its first match if its output is /dev/null.
        process.redirectOutput(site.sandbox().home().resolveSibling("output").toFile());
        process.redirectError(errors.toFile()).redirectInput(new File("/dev/null"));

        long start = System.nanoTime();
        int exitCode = process.start().waitFor();
        double millis = Sample.millisSince(start);

        if (exitCode != 0) {
            throw new IOException(command + " exited with " + exitCode + ": "
                    + Files.readString(errors).strip());
        }
        site.sh(after + "rm -rf ~/out");
        return new Sample(millis, Long.parseLong(Files.readString(peak).strip()) * 1024 / 1_000_000);
    }
}
