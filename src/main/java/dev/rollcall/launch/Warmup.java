package dev.rollcall.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.Main;
import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.demo.Demo;
import dev.rollcall.json.Json;
import dev.rollcall.tui.screen.Tty;
import java.io.IOException;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jline.nativ.CLibrary;
import org.jline.utils.Signals;

/**
 * Run once by the launcher. The JVM archives each class that is used here, on top of those of {@link Basics}, so that
 * later runs map them instead of loading them.
 */
public final class Warmup {
    private Warmup() {}

    public static void main(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        loadOwnClasses();
        CLibrary.tcgetattr(0, new CLibrary.Termios());
        CLibrary.ioctl(0, CLibrary.TIOCGWINSZ, new CLibrary.WinSize());
        Tty.preload();
        Signals.unregister("TSTP", Signals.register("TSTP", () -> {}));
        try (Bus bus = new Bus()) {
            Rehearsal.play(Demo.temporary(Host.system(), bus)).forEach(System.err::println);
        }
        talkToAChild();
        // What real sessions hold and the demo's do not: a rare escape, and Base64 to read.
        Base64.getDecoder().decode(Json.tryParse("\"\\u0041A\"").text());
        Main.main(new String[] {"--version"});
    }

    /** As with Codex and git, neither of which the demo starts. */
    private static void talkToAChild() throws IOException, InterruptedException {
        ProcessBuilder builder = Host.system().process(List.of("/bin/sh", "-c", "echo"));
        builder.environment().keySet().removeIf(String::isEmpty); // As Git filters its variables.
        Process child = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        child.inputReader(UTF_8).readLine();
        child.waitFor(1, TimeUnit.SECONDS);
    }

    /** No rehearsal reaches every branch, and the first class that is missing from the archive opens the jar. */
    private static void loadOwnClasses() throws IOException, ClassNotFoundException {
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replace('/', '.');
                if (name.startsWith("dev.rollcall.") && name.endsWith(".class")) {
                    Class.forName(name.substring(0, name.lastIndexOf('.')), false, Warmup.class.getClassLoader());
                }
            }
        }
    }
}
