package dev.rollcall;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Parallel;
import dev.rollcall.cli.Cli;
import dev.rollcall.cli.Console;
import dev.rollcall.cli.StreamConsole;
import dev.rollcall.demo.Demo;
import dev.rollcall.json.Reports;
import dev.rollcall.tui.FullScreen;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jline.nativ.CLibrary;

/** Wires the command line, the app and the bus to a process. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        List<String> words = List.of(args);
        if (words.contains("--json")) {
            // Jackson starts on a second core while the command runs.
            Parallel.preload(() -> Reports.toJson(words));
        }
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
        Console console = new StreamConsole(System.in, out, System.err, Main::onTerminal);
        Bus bus = new Bus();
        // Ctrl-C, SIGTERM and a hang-up let the running command clean up after itself.
        Runtime.getRuntime().addShutdownHook(new Thread(bus::close));
        int exitCode = new Cli(Host.system(), bus, console, new App(bus)).run(words);
        // System.exit starts the JDK's logging first, which takes several milliseconds.
        if (exitCode != 0) {
            System.exit(exitCode);
        }
    }

    /** Runs a command line in this process and returns its exit code. */
    public static int run(List<String> args, Host host, InputStream in, OutputStream out, OutputStream err) {
        try (Bus bus = new Bus()) {
            return new Cli(host, bus, new StreamConsole(in, out, err, () -> false), new App(bus)).run(args);
        }
    }

    private static boolean onTerminal() {
        // The launcher can tell for nothing what would cost a native library here.
        String told = System.getProperty("rollcall.terminal");
        return told != null ? told.equals("yes") : CLibrary.isatty(0) == 1 && CLibrary.isatty(2) == 1;
    }

    private record App(Bus bus) implements Cli.App {
        @Override
        public int open(Host host, boolean ascii) throws IOException {
            FullScreen.run(host, bus, ascii);
            return 0;
        }

        @Override
        public Host demo(Host real) throws IOException {
            return Demo.temporary(real, bus);
        }
    }
}
