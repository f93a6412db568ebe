package dev.rollcall.tui;

import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.bus.Parallel;
import dev.rollcall.codex.CodexHome;
import dev.rollcall.tui.app.Loop;
import dev.rollcall.tui.part.Editor;
import dev.rollcall.tui.screen.Look;
import dev.rollcall.tui.screen.Tty;
import java.io.IOException;

/** Runs the app on this process's terminal. */
public final class FullScreen {
    private FullScreen() {}

    /** Returns when the user quits, with the terminal as it was. */
    public static void run(Host host, Bus bus, boolean ascii) throws IOException {
        CodexHome.of(host); // Says so if there is none, before the screen is taken.
        Tty.preload();
        Look look = Look.of(host, ascii);
        // The sessions are listed while the terminal is being set up.
        try (Loop loop = Features.start(host, bus, look);
                Tty tty = Tty.open(host, look)) {
            loop.app().attach(tty);
            loop.runUntilLoaded();
            tty.listen(loop);
            // The first text field would otherwise wait for JLine's editor to load.
            Parallel.preload(() -> new Editor(""));
            loop.run();
        }
    }
}
