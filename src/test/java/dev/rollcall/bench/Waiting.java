package dev.rollcall.bench;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Samples how much of a JVM's life goes to waiting for another program: it has a child, and none of its own threads
 * is at work. What it does while the child runs counts as its own time.
 */
final class Waiting {
    private Waiting() {}

    /** Returns when the process has ended. */
    static double share(Process process) throws InterruptedException {
        long start = System.nanoTime();
        long last = start;
        long waited = 0;
        while (process.isAlive()) {
            Thread.sleep(1);
            long now = System.nanoTime();
            waited += isIdleJvm(process) && process.children().findAny().isPresent() ? now - last : 0;
            last = now;
        }
        return (double) waited / Math.max(1, last - start);
    }

    private static boolean isIdleJvm(Process process) {
        Path folder = Path.of("/proc/" + process.pid());
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(folder.resolve("task"))) {
            for (Path thread : threads) {
                String status = Files.readString(thread.resolve("stat"));
                // The compiler works on while the program waits.
                if (!status.contains(") S ") && !status.contains("Compiler")) {
                    return false;
                }
            }
            return Files.readString(folder.resolve("comm")).equals("java\n");
        } catch (IOException | DirectoryIteratorException ended) {
            return false;
        }
    }
}
