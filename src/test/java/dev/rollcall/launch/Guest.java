package dev.rollcall.launch;

import com.sun.security.auth.module.UnixSystem;
import dev.rollcall.harness.Needs;
import dev.rollcall.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** Someone who installs rollcall: not root, away from the checkout, in a folder with spaces in its name. */
final class Guest {
    private static final String NOBODY = "65534";

    private final Sandbox sandbox;
    private final boolean dropsRoot = new UnixSystem().getUid() == 0;

    Guest(Path root) throws IOException {
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwxr-xr-x"));
        sandbox = new Sandbox(Files.createDirectory(root.resolve("a guest's box")));
    }

    Sandbox sandbox() {
        return sandbox;
    }

    /** Copies in the archive that {@code mvn package} built, and its checksum, and returns its name. */
    String download() throws IOException {
        String name = "rollcall-" + version() + ".tar.gz";
        Needs.that(Files.exists(Path.of("target", name)), "-Dquick builds no archive");
        for (String file : List.of(name, name + ".sha256")) {
            Files.copy(Path.of("target", file), sandbox.project().resolve(file));
        }
        return name;
    }

    /** Runs a shell script, which stops at its first error, as the owner of everything in the sandbox. */
    Sandbox.Result sh(String script) throws IOException, InterruptedException {
        if (!dropsRoot) {
            return sandbox.run("/bin/sh", "-ec", script);
        }
        sandbox.run("/bin/chown", "-hR", NOBODY, sandbox.home().getParent().toString())
                .ok();
        String setpriv = Needs.program("setpriv").toString();
        return sandbox.run(setpriv, "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "/bin/sh", "-ec", script);
    }

    static String version() throws IOException {
        return Files.readAllLines(Path.of("pom.xml")).stream()
                .filter(line -> line.contains("<version>"))
                .findFirst()
                .orElseThrow()
                .replaceAll("<.*?>| ", "");
    }
}
