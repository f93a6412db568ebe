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
        Path peak = site.sandbox().home().resolveSibling("peak");
        ProcessBuilder builder = prepare(site, "/usr/bin/time", "-f", "%M", "-o", peak.toString());

        long start = System.nanoTime();
        int exitCode = builder.start().waitFor();
        double millis = Sample.millisSince(start);

        finish(site, exitCode);
        return new Sample(millis, Long.parseLong(Files.readString(peak).strip()) * 1024 / 1_000_000);
    }

    /** From a run of its own, because watching it takes time. */
    double shareOfWaiting(Site site) throws IOException, InterruptedException {
        Process process = prepare(site).start();
        double share = Waiting.share(process);
        finish(site, process.waitFor());
        return share;
    }

    private ProcessBuilder prepare(Site site, String... wrapper) throws IOException, InterruptedException {
        site.sh("rm -rf ~/out;" + before);
        ProcessBuilder builder = site.sandbox().process();
        builder.command(wrapper).command().addAll(List.of(site.words(command)));
        // To a file, because rg stops at its first match if its output is /dev/null.
        return builder.redirectOutput(
                        site.sandbox().home().resolveSibling("output").toFile())
                .redirectError(errors(site).toFile())
                .redirectInput(new File("/dev/null"));
    }

    private void finish(Site site, int exitCode) throws IOException, InterruptedException {
        if (exitCode != 0) {
            throw new IOException(command + " exited with " + exitCode + ": "
                    + Files.readString(errors(site)).strip());
        }
        site.sh(after + "rm -rf ~/out");
    }

    private static Path errors(Site site) {
        return site.sandbox().home().resolveSibling("errors");
    }
}
