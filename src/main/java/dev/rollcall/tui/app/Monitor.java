package dev.rollcall.tui.app;

import dev.rollcall.bus.Problem;
import dev.rollcall.text.Shell;
import dev.rollcall.tui.screen.Device;
import dev.rollcall.tui.screen.Display;
import dev.rollcall.tui.screen.Look;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The app's uses of its terminal other than drawing, and the display that it draws on. */
public final class Monitor {
    private static final String COPIED = "Copied: ";

    private final App app;
    private final Device device;
    private final Display display;

    Monitor(App app, Device device, Look look) throws IOException {
        this.app = app;
        this.device = device;
        this.display = new Display(device.terminal(), look);
    }

    public Display display() {
        return display;
    }

    void copy(String text) {
        try {
            device.copy(text);
        } catch (IOException failure) {
            throw Problem.of(failure);
        }
        if (text.contains("\n") || !app.layout().fitsStatusLine(COPIED + text)) {
            app.open(new Pager(app, "Copied", Styled.lines(text, Style.PLAIN)));
        } else {
            app.say(COPIED + text);
        }
    }

    void handOver(ProcessBuilder program) {
        List<String> words = new ArrayList<>(program.command());
        words.set(0, new File(words.getFirst()).getName());
        if (app.host().readOnly()) {
            throw Problem.refused(words.getFirst() + " would write, and rollcall is running with --read-only.");
        }
        app.tasks().log(Styled.of("$ ", Style.FAINT).add(Shell.join(words)));
        display.invalidate();
        try {
            int exitCode = device.lend(program);
            app.warn(
                    exitCode == 0 || exitCode == Problem.Kind.CANCELLED.exitCode()
                            ? ""
                            : words.getFirst() + " ended with exit code " + exitCode
                                    + ". Ctrl-Z shows what it printed.");
        } catch (IOException failure) {
            throw Problem.of(failure);
        }
        app.changed();
    }

    void suspend() {
        display.invalidate();
        try {
            device.suspend();
        } catch (IOException failure) {
            throw Problem.of(failure);
        }
    }
}
