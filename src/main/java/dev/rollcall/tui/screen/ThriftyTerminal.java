package dev.rollcall.tui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import dev.rollcall.text.Cells;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.function.Supplier;

/** Lanterna's ANSI terminal for a slow link: one write for each frame, and no sequence that changes nothing. */
public final class ThriftyTerminal extends ANSITerminal {
    private static final String CSI = "\033[";
    private static final char FIRST_CJK = 0x2e80;

    private final OutputStream out;
    private final ByteArrayOutputStream frame;
    private final Supplier<TerminalSize> size;
    private final EnumSet<SGR> modifiers = EnumSet.noneOf(SGR.class);
    private TextColor colour = TextColor.ANSI.DEFAULT;
    private Frame coming = new Frame(0, 0);
    private String sentStyle = "";
    private boolean cursorVisible = true;
    private boolean holdsScreen;
    private int column;
    private int row = -1;

    public ThriftyTerminal(OutputStream out, Supplier<TerminalSize> size) {
        this(out, new ByteArrayOutputStream(1 << 14), size);
    }

    private ThriftyTerminal(OutputStream out, ByteArrayOutputStream frame, Supplier<TerminalSize> size) {
        super(InputStream.nullInputStream(), frame, UTF_8);
        this.out = out;
        this.frame = frame;
        this.size = size;
    }

    /** Turns on the alternate screen and bracketed paste, and turns off wrapping at the right edge. */
    public synchronized void takeScreen() throws IOException {
        holdsScreen = true;
        send(CSI + "?1049h" + CSI + "?2004h" + CSI + "?7l" + CSI + "m");
        flush();
        sentStyle = "";
        cursorVisible = true;
    }

    /** Undoes {@link #takeScreen}. Another thread's half-drawn frame and all later ones are dropped. */
    synchronized void releaseScreen() throws IOException {
        holdsScreen = false;
        // Clearing first leaves a clean screen on terminals that have no alternate one.
        out.write((CSI + "m" + CSI + "H" + CSI + "J" + CSI + "?7h" + CSI + "?2004l" + CSI + "?25h" + CSI + "?1049l")
                .getBytes(UTF_8));
    }

    /** Tells it what the screen will hold once Lanterna has sent the changes. */
    void expect(Frame next) {
        coming = next;
    }

    void send(String text) throws IOException {
        writeToTerminal(text.getBytes(UTF_8));
    }

    @Override
    public synchronized void flush() throws IOException {
        if (holdsScreen && frame.size() > 0) {
            frame.writeTo(out);
        }
        frame.reset();
    }

    @Override
    public void enterPrivateMode() {
        // The screen is taken and released as the terminal changes hands, not once by Lanterna.
    }

    @Override
    protected TerminalSize findTerminalSize() {
        return size.get();
    }

    @Override
    public void putString(String cell) throws IOException {
        sendStyle(style());
        String text = StandIns.resolve(cell);
        send(text);
        column += Cells.width(text);
        if (text.length() != 1 || (Cells.width(text) != 1 && text.charAt(0) < FIRST_CJK)) {
            row = -1; // Terminals disagree about the width of emoji, so the next move is absolute.
        }
    }

    @Override
    public void setCursorPosition(int x, int y) throws IOException {
        if (y == row && x > column && isShortGap(column, x)) {
            send(" ".repeat(x - column));
        } else if (y == row && x > column) {
            send(CSI + (x - column == 1 ? "" : x - column) + "C");
        } else if (y != row || x != column) {
            super.setCursorPosition(x, y);
        }
        column = x;
        row = y;
    }

    /** Whether spaces would leave these cells as they are, in fewer bytes than a move. */
    private boolean isShortGap(int from, int to) {
        boolean blank = to - from < 4
                && to <= coming.width()
                && row < coming.height()
                && !sentStyle.contains(";4")
                && !sentStyle.contains(";7");
        for (int x = from; blank && x < to; x++) {
            blank = coming.text(x, row).equals(" ")
                    && coming.style(x, row) != Style.SELECTED
                    && coming.style(x, row) != Style.MATCH;
        }
        return blank;
    }

    @Override
    public void setCursorVisible(boolean visible) throws IOException {
        if (visible != cursorVisible) {
            super.setCursorVisible(visible);
        }
        cursorVisible = visible;
    }

    @Override
    public void clearScreen() throws IOException {
        sendStyle("");
        super.clearScreen();
        row = -1;
    }

    @Override
    public void scrollLines(int firstLine, int lastLine, int distance) throws IOException {
        sendStyle("");
        super.scrollLines(firstLine, lastLine, distance);
        row = -1;
    }

    @Override
    public void setForegroundColor(TextColor foreground) {
        colour = foreground;
    }

    @Override
    public void setBackgroundColor(TextColor background) {
        // Always the terminal's own.
    }

    @Override
    public void enableSGR(SGR modifier) {
        modifiers.add(modifier);
    }

    @Override
    public void disableSGR(SGR modifier) {
        modifiers.remove(modifier);
    }

    @Override
    public void resetColorAndSGR() {
        modifiers.clear();
        colour = TextColor.ANSI.DEFAULT;
    }

    private String style() {
        String style = (modifiers.contains(SGR.BOLD) ? ";1" : "")
                + (modifiers.contains(SGR.UNDERLINE) ? ";4" : "")
                + (modifiers.contains(SGR.REVERSE) ? ";7" : "");
        if (colour.equals(TextColor.ANSI.DEFAULT)) {
            return style;
        }
        // Grey is sent as faint: some themes make bright black the same as their background.
        boolean grey = colour.equals(TextColor.ANSI.BLACK_BRIGHT);
        return style + ";" + (grey ? "2" : new String(colour.getForegroundSGRSequence(), UTF_8));
    }

    private void sendStyle(String style) throws IOException {
        if (!style.equals(sentStyle)) {
            send(CSI + (style.isEmpty() ? "" : sentStyle.isEmpty() ? style.substring(1) : "0" + style) + "m");
            sentStyle = style;
        }
    }
}
