package dev.rollcall.tui.screen;

import com.googlecode.lanterna.terminal.Terminal;
import java.io.IOException;

/** The user's terminal, or a test's stand-in for it. */
public interface Device {
    Terminal terminal();

    /** Asks the terminal to put text on the clipboard. */
    void copy(String text) throws IOException;

    /** Gives the terminal to a program until it ends, and returns its exit code. */
    int lend(ProcessBuilder program) throws IOException;

    /** Stops this process until the shell continues it. */
    void suspend() throws IOException;
}
