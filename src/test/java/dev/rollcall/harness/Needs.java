package dev.rollcall.harness;

import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.opentest4j.TestAbortedException;

/**
 * What an integration test needs from the machine. An unmet need skips the test and says why, unless {@code
 * ROLLCALL_REQUIRE_IT} is set, as in CI, where it fails the test.
 */
public final class Needs {
    private Needs() {}

    /** The program named by {@code NAME_BIN}, such as {@code CODEX_BIN}, or else the one on {@code PATH}. */
    public static Path program(String name) {
        String variable = name.toUpperCase(Locale.ROOT).replace('-', '_') + "_BIN";
        if (System.getenv(variable) != null) {
            return Path.of(System.getenv(variable)).toAbsolutePath();
        }
        for (String folder : (System.getenv("PATH") + ":/usr/sbin").split(":", -1)) {
            Path candidate = Path.of(folder, name).toAbsolutePath();
            if (Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
                return candidate;
            }
        }
        throw unmet(name + " is not on PATH, and " + variable + " is not set");
    }

    /** No network but loopback, which is how {@code src/test/offline/bin/java} starts this JVM. */
    public static void loopbackOnly() throws IOException {
        for (NetworkInterface device : NetworkInterface.networkInterfaces().toList()) {
            that(device.isLoopback() || !device.isUp(), "this JVM is not in a network namespace with loopback alone");
        }
    }

    public static void that(boolean met, String otherwise) {
        if (!met) {
            throw unmet(otherwise);
        }
    }

    private static RuntimeException unmet(String reason) {
        if (System.getenv("ROLLCALL_REQUIRE_IT") != null) {
            return new IllegalStateException(reason);
        }
        System.err.println("Skipped: " + reason);
        return new TestAbortedException(reason);
    }
}
