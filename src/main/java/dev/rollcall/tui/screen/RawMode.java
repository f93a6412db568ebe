package dev.rollcall.tui.screen;

import java.io.IOException;
import org.jline.nativ.CLibrary;

/** Switches the terminal's line discipline to single keys, and back to exactly what it was. */
final class RawMode {
    private static final boolean BSD = !System.getProperty("os.name").equals("Linux");
    private static final long ECHO = 0x8;
    private static final long ICANON = BSD ? 0x100 : 0x2;
    private static final long ISIG = BSD ? 0x80 : 0x1;
    private static final long IEXTEN = BSD ? 0x400 : 0x8000;
    private static final long IXON = BSD ? 0x200 : 0x400;
    private static final long ICRNL = 0x100;
    private static final int VMIN = BSD ? 16 : 6;
    private static final int VTIME = BSD ? 17 : 5;

    private static final long TCGETS = 0x5401;
    private static final long TCSETS = 0x5402;

    private final CLibrary.Termios before = new CLibrary.Termios();
    /** Linux's own structure. JLine's lacks the line discipline's number, and writes whatever is on the stack there. */
    private final int[] exactlyBefore = new int[16];

    private final boolean exact = !BSD && CLibrary.ioctl(0, TCGETS, exactlyBefore) == 0;

    /** From now on a read gives up after a tenth of a second, so that the reader can let go of the terminal. */
    RawMode() throws IOException {
        CLibrary.Termios raw = new CLibrary.Termios();
        if (CLibrary.tcgetattr(0, before) != 0 || CLibrary.tcgetattr(0, raw) != 0) {
            throw new IOException("The terminal is gone.");
        }
        raw.c_lflag &= ~(ECHO | ICANON | ISIG | IEXTEN);
        raw.c_iflag &= ~(IXON | ICRNL);
        raw.c_cc[VMIN] = 0;
        raw.c_cc[VTIME] = 1;
        CLibrary.tcsetattr(0, CLibrary.TCSANOW, raw);
    }

    void restore() {
        if (!exact || CLibrary.ioctl(0, TCSETS, exactlyBefore) != 0) {
            CLibrary.tcsetattr(0, CLibrary.TCSANOW, before);
        }
    }
}
