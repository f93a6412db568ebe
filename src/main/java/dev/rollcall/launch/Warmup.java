package dev.rollcall.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.Main;
import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.demo.Demo;
import dev.rollcall.json.Json;
import dev.rollcall.tui.screen.Tty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jline.nativ.CLibrary;
import org.jline.utils.Signals;

/**
 * Run once by the launcher. The JVM lists each class that is used here, and the launcher archives those and
 * all of our own, so that later runs map them instead of loading them.
 */
public final class Warmup {
    private Warmup() {}

    /** Takes the folder that the launcher is preparing. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Path.of(args[0]);
        NativeLibraries.unpack(folder.resolve("native"));
        Files.write(folder.resolve("own-classes"), ownClasses());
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
    private static List<String> ownClasses() throws IOException {
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            return jar.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith("dev/rollcall/") && name.endsWith(".class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .toList();
        }
    }
}
