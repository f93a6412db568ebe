package dev.rollcall.tui;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.tui.screen.Look;
import dev.rollcall.tui.screen.Tty;
import java.io.IOException;
import java.nio.file.Files;

/** Runs the app on this process's terminal. */
public final class FullScreen {
    private FullScreen() {}

    /** Returns when the user quits, with the terminal as it was. */
    public static void run(Host host, Bus bus, boolean ascii) throws IOException {
        if (!Files.isDirectory(host.codexDir())) {
            throw Problem.failed("There is no Codex home at " + host.codexDir() + ".")
                    .next("Name one with --codex-dir or CODEX_HOME, or look around with rollcall --demo.");
        }
        Look look = Look.of(host, ascii);
        try (Loop loop = new Loop(host, bus, look)) {
            // The sessions are listed while the terminal is being set up.
            loop.app().start();
            try (Tty tty = Tty.open(host, look)) {
                loop.app().attach(tty);
                tty.listen(loop);
                loop.run();
            }
        }
    }
}
