package dev.rollcall.launch;

import static dev.rollcall.harness.Account.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bench.MadeHome;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code scripts/rollcall} in a checkout of its own, where a stand-in for Maven delivers the jar under test. */
class LauncherIT {
    private Sandbox sandbox;
    private Path checkout;
    private String launcher;
    private String version;

    @BeforeEach
    void setUp(@TempDir Path root) throws Exception {
        sandbox = new Sandbox(root);
        checkout = sandbox.project();
        launcher = Files.createDirectory(checkout.resolve("scripts")) + "/rollcall";
        version = "rollcall " + Guest.version() + "\n";
        Files.copy(Path.of("scripts/rollcall"), Path.of(launcher));
        Files.createFile(checkout.resolve("pom.xml"));
        Files.createDirectories(checkout.resolve("src/main"));
        sandbox.variables()
                .put("JAR", Path.of("target/rollcall.jar").toAbsolutePath().toString());
        sandbox.script("mvn", "echo built >>builds; sleep 1; cp \"$JAR\" target/");
    }

    @Test
    void buildsOnceForTwoStartsAndAgainAfterAChange() throws Exception {
        assertEquals(
                version + version,
                sandbox.run("sh", "-c", "\"$0\" --version & \"$0\" --version; wait", launcher)
                        .ok());
        assertEquals(new Sandbox.Result(0, version, ""), sandbox.run(launcher, "--version"));
        assertEquals("built\n", Files.readString(checkout.resolve("builds")));

        Files.createFile(checkout.resolve("src/main/New.java"));
        Sandbox.Result rebuilt = sandbox.run(launcher, "--version");
        assertEquals(version, rebuilt.ok());
        assertTrue(rebuilt.err().contains("building"), rebuilt.err());
    }

    @Test
    void takesOverTheLockOfAKilledBuildAndMapsItsClassesFromTheArchive() throws Exception {
        sandbox.run("sh", "-c", "mkdir target; ln -s $$ target/build.lock").ok();
        sandbox.variables().put("ROLLCALL_JAVA_OPTS", "-Xlog:class+load");
        String log =
                sandbox.run(launcher, "list", "--codex-dir", made(), "--json").ok();
        List<String> loadedSlowly = log.lines()
                .filter(line -> line.contains("] dev.rollcall.") && !line.contains("shared objects file"))
                .toList();
        assertTrue(log.contains("dev.rollcall.Main source: shared objects file"), log);
        assertEquals(List.of(), loadedSlowly);

        // Both rehearsals ran to their end on the packaged jar, from which unused library classes were removed.
        String rehearsal = sandbox.run("sh", "-c", "cat target/start/*/log").ok();
        assertEquals(version + version, rehearsal.replaceAll("(?m)^\\[.*\n", ""));
    }

    @Test
    void takesAnotherLocaleWhereTheUsualOneIsMissing() throws Exception {
        sandbox.script("locale", "[ \"$LC_ALL\" = en_US.UTF-8 ] && echo UTF-8 || echo US-ASCII");
        Path java = Path.of(System.getProperty("java.home"), "bin/java");
        sandbox.script("java", "echo \"$LC_ALL\" >locale; exec " + Shell.quote(java.toString()) + " \"$@\"");
        for (String start : List.of("first", "prepared")) {
            sandbox.run(launcher, "--version").ok();
            assertEquals("en_US.UTF-8\n", Files.readString(checkout.resolve("locale")), start);
        }
    }

    @Test
    void saysSoWhenTheBuildFails() throws Exception {
        sandbox.script("mvn", "echo no compiler; exit 1");
        Sandbox.Result result = sandbox.run(launcher, "--version");
        assertEquals(1, result.exitCode());
        assertHas(result.err(), "no compiler", "the build failed");
    }

    @Test
    void passesOverAJavaThatIsTooOld() throws Exception {
        sandbox.script("java", "echo 'openjdk version \"24.0.2\"' >&2");
        assertEquals(version, sandbox.run(launcher, "--version").ok());
    }

    @Test
    void saysSoWhenTheCurrentFolderIsGone() throws Exception {
        Sandbox.Result result = sandbox.run("sh", "-c", "mkdir gone; cd gone; rmdir ../gone; \"$0\" list", launcher);
        assertEquals(1, result.exitCode());
        assertHas(result.err(), "the current folder no longer exists");
    }

    private String made() throws IOException {
        new MadeHome(sandbox.home(), 1).session(50_000);
        return sandbox.home().resolve(".codex").toString();
    }
}
