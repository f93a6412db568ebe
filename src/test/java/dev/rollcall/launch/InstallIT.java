package dev.rollcall.launch;

import static dev.rollcall.harness.Account.assertHas;
import static java.util.Objects.requireNonNullElse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rollcall.bench.MadeHome;
import dev.rollcall.harness.Sandbox;
import dev.rollcall.harness.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The archives and {@code scripts/install}, as a {@link Guest} uses them. */
class InstallIT {
    /** Needs the archive of classes, SQLite's and Zstandard's native code, and a path that is not ASCII. */
    private static final String WORK = " list --json --codex-dir ~/資料/.codex";

    private Guest guest;
    private Path home;
    private String session;

    @BeforeEach
    void setUp(@TempDir Path root) throws IOException {
        guest = new Guest(root);
        home = guest.sandbox().home();
        session = new MadeHome(home.resolve("資料"), 1).compressed(50_000).id();
    }

    @Test
    void installsUpgradesAndUninstalls() throws Exception {
        String archive = guest.download();
        String install = "tar -xzf " + archive + "; rollcall/scripts/install --prefix ~/'my tools'; rm -r rollcall";
        guest.sh("sha256sum -c " + archive + ".sha256; " + install).ok();
        assertWorks("~/'my tools'/bin/rollcall");
        assertTrue(Files.size(home.resolve("my tools/share/bash-completion/completions/rollcall")) > 0);
        assertTrue(Files.size(home.resolve("my tools/share/zsh/site-functions/_rollcall")) > 0);

        guest.sh("mkdir ~/.codex; ~/'my tools'/bin/rollcall handoff init --hooks user")
                .ok();
        String hook = Trees.parse(Files.readString(home.resolve(".codex/hooks.json")))
                .findValuesAsString("command")
                .get(0);

        guest.sh(install).ok();
        guest.sh("echo '{\"hook_event_name\":\"Stop\",\"session_id\":\"a\"}' | " + hook)
                .ok();
        assertTrue(guest.sh("find .codex-handoff -type f -exec cat {} +").ok().contains("Stop"), hook);
        assertWorks("~/'my tools'/bin/rollcall");
        assertEquals(
                1, guest.sh("ls ~/'my tools'/lib/rollcall/start").ok().lines().count());

        guest.sh("~/'my tools'/lib/rollcall/install --uninstall").ok();
        assertEquals("", guest.sh("find ~/'my tools' ! -type d").ok());
    }

    @Test
    void installsFromACheckoutThatIsThenDeleted() throws Exception {
        Path checkout = Files.createDirectories(home.resolve("checkout/target")).getParent();
        for (String part : List.of("scripts", "pom.xml", "src")) {
            guest.sandbox()
                    .run("cp", "-R", Path.of(part).toAbsolutePath().toString(), checkout.toString())
                    .ok();
        }
        // Built last, so that it is up to date: there is no registry in here for Maven to reach.
        Files.copy(Path.of("target/rollcall.jar"), checkout.resolve("target/rollcall.jar"));
        guest.sh("~/checkout/scripts/install; rm -r ~/checkout").ok();
        assertWorks("~/.local/bin/rollcall");
    }

    @Test
    void leavesAnotherProgramOfThatNameAlone() throws Exception {
        Sandbox.Result result = guest.sh("tar -xzf " + guest.download()
                + "; mkdir -p ~/.local/bin; echo theirs >~/.local/bin/rollcall; rollcall/scripts/install");
        assertEquals(1, result.exitCode());
        guest.sh("rollcall/scripts/install --uninstall").ok();
        assertEquals("theirs\n", Files.readString(home.resolve(".local/bin/rollcall")));
    }

    @ParameterizedTest
    @MethodSource("javaHomes")
    void runsOnEachJavaWithAReadOnlyHome(Path javaHome) throws Exception {
        guest.sandbox().variables().put("JAVA_HOME", javaHome.toString());
        guest.sh("tar -xzf " + guest.download() + "; rollcall/scripts/install; chmod -R a-w ~ \"$TMPDIR\"")
                .ok();
        try {
            assertWorks("~/.local/bin/rollcall");
            assertStartsFast("~/.local/bin/rollcall");
            // The copy that was never prepared, and now cannot be, still runs.
            guest.sh("chmod -R u+w rollcall \"$TMPDIR\"; rm -r rollcall/lib/rollcall/start; chmod -R a-w rollcall")
                    .ok();
            assertWorks("rollcall/bin/rollcall");
        } finally {
            guest.sh("chmod -R u+w ~ \"$TMPDIR\"").ok();
        }
    }

    @Test
    void preparesInTheCacheWhatItCannotPrepareBesideTheJar() throws Exception {
        guest.sh("tar -xzf " + guest.download() + "; chmod -R a-w rollcall").ok();
        try {
            guest.sh("rollcall/bin/rollcall --read-only --version; test ! -e ~/.cache")
                    .ok();
            assertWorks("rollcall/bin/rollcall");
            assertStartsFast("rollcall/bin/rollcall");
            assertEquals("700\n", guest.sh("stat -c %a ~/.cache/rollcall").ok());
        } finally {
            guest.sh("chmod -R u+w rollcall").ok();
        }
    }

    @Test
    void theBundledArchiveNeedsNoJava() throws Exception {
        String script = Path.of("scripts/package").toAbsolutePath().toString();
        Path bundled = Path.of(guest.sandbox()
                .run(script, guest.download())
                .ok()
                .lines()
                .toList()
                .get(1));
        String name = bundled.getFileName().toString();
        guest.sh("sha256sum -c " + name + ".sha256; tar -xzf " + name + "; rollcall/scripts/install")
                .ok();
        String sbom = guest.sh("cat rollcall/*.cdx.json; rm -r rollcall").ok();
        List<String> components = Trees.parse(sbom).path("components").findValuesAsString("name");
        assertTrue(components.containsAll(List.of("OpenJDK", "lanterna", "sqlite-jdbc")), components::toString);

        assertWorks("~/.local/bin/rollcall");
        String settings = guest.sh("ROLLCALL_JAVA_OPTS=-XshowSettings:properties ~/.local/bin/rollcall --version")
                .err();
        assertTrue(settings.contains("java.home = " + home + "/.local/lib/rollcall/runtime\n"), settings);
        assertTrue(settings.contains("rollcall.command = " + home + "/.local/bin/rollcall\n"), settings);
    }

    /** The Java of this test, and the others of version 25 or later that the machine has. */
    static Stream<Path> javaHomes() throws IOException {
        Set<Path> homes =
                new TreeSet<>(Set.of(Path.of(System.getProperty("java.home")).toRealPath()));
        for (File folder : requireNonNullElse(new File("/usr/lib/jvm").listFiles(), new File[0])) {
            Path release = folder.toPath().resolve("release");
            if (Files.exists(release)
                    && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(2[5-9]|[3-9]\\d).*")) {
                homes.add(folder.toPath().toRealPath());
            }
        }
        return homes.stream();
    }

    private void assertStartsFast(String command) throws Exception {
        String log = "ROLLCALL_JAVA_OPTS=-Xlog:class+load " + command + " --version | grep 'rollcall.Main '";
        assertHas(guest.sh(log).ok(), "source: shared objects file");
    }

    private void assertWorks(String command) throws Exception {
        Sandbox.Result result = guest.sh("unset LANG; " + command + WORK);
        assertEquals(session, Trees.text(result.json().path(0), "threadId"));
        assertEquals("", result.err());
    }
}
