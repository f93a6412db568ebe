package dev.rollcall.tui.screen;

import dev.rollcall.text.Cells;
import java.util.List;

/** A rectangle of a frame to draw in. Whatever is drawn is cleaned, and clipped at the edges. */
public final class Canvas {
    private static final int MOST_MARKS = 8;
    private static final int EMOJI_FORM = 0xfe0f;
    private static final int JOINER = 0x200d;

    private final Frame frame;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    Canvas(Frame frame) {
        this(frame, 0, 0, frame.width(), frame.height());
    }

    private Canvas(Frame frame, int left, int top, int width, int height) {
        this.frame = frame;
        this.left = left;
        this.top = top;
        this.width = Math.max(0, width);
        this.height = Math.max(0, height);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Canvas area(int x, int y, int columns, int rows) {
        int across = Math.max(0, x);
        int down = Math.max(0, y);
        return new Canvas(
                frame, left + across, top + down, Math.min(columns, width - across), Math.min(rows, height - down));
    }

    /** So many rows, starting at this one. */
    public Canvas rows(int y, int count) {
        return area(0, y, width, count);
    }

    /** This row and all under it. */
    public Canvas below(int y) {
        return rows(y, height);
    }

    /** Draws one line of text and returns the column after it. */
    public int text(int x, int y, String text, Style style) {
        if (y < 0 || y >= height || x < 0) {
            return x;
        }
        String clean = Cells.clean(text);
        int column = x;
        int previous = -1;
        for (int i = 0; i < clean.length(); i += Character.charCount(clean.codePointAt(i))) {
            int codePoint = Math.max(' ', clean.codePointAt(i));
            int cells = Cells.width(codePoint);
            if (column + cells > width) {
                return Math.max(x, width);
            }
            if (cells > 0) {
                frame.put(left + column, top + y, codePoint, cells, style);
                previous = column;
                column += cells;
            } else if (previous >= 0 && isStableMark(codePoint)) {
                if (frame.text(left + previous, top + y).length() < MOST_MARKS) {
                    frame.combine(left + previous, top + y, codePoint);
                }
            }
        }
        return column;
    }

    /** Terminals disagree about the width of joined emoji, so those are drawn one by one. */
    private static boolean isStableMark(int codePoint) {
        return codePoint != EMOJI_FORM && codePoint != JOINER && codePoint <= Character.MAX_VALUE;
    }

    public int text(int x, int y, Styled line) {
        int column = x;
        for (Styled.Span span : line.spans()) {
            column = text(column, y, span.text(), span.style());
        }
        return column;
    }

    public void line(int y, Styled line) {
        text(0, y, line);
    }

    /** Draws lines from the top, wrapped at the right edge, and returns how many rows they fill. */
    public int lines(List<Styled> lines) {
        int y = 0;
        for (int i = 0; i < lines.size() && y < height; i++) {
            for (Styled row : lines.get(i).wrap(width)) {
                line(y++, row);
            }
        }
        return y;
    }

    /** Shows the terminal's cursor here. */
    public void cursor(int x, int y) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            frame.showCursor(left + x, top + y);
        }
    }

    /** Clears this area, draws a border around it, and returns the inside. A focused border is doubled. */
    public Canvas box(String title, boolean focused) {
        String glyphs = focused ? "═║╔╗╚╝" : "─│┌┐└┘";
        Style border = focused ? Style.ACCENT : Style.FAINT;
        for (int y = 0; y < height && width > 1; y++) {
            int corner = y == 0 ? 2 : y == height - 1 ? 4 : -1;
            frame.put(left, top + y, glyphs.charAt(corner < 0 ? 1 : corner), 1, border);
            frame.put(left + width - 1, top + y, glyphs.charAt(corner < 0 ? 1 : corner + 1), 1, border);
            frame.fill(
                    left + 1,
                    top + y,
                    width - 2,
                    corner < 0 ? ' ' : glyphs.charAt(0),
                    corner < 0 ? Style.PLAIN : border);
        }
        if (!title.isEmpty()) {
            text(2, 0, " " + Cells.cut(title, width - 6) + " ", focused ? Style.HEADING : Style.PLAIN);
        }
        if (focused) {
            frame.hideCursor();
        }
        return area(1, 1, width - 2, height - 2);
    }

    /** Writes a label at the right of the bottom border of a box that fills this area. */
    public void status(String status) {
        String label = status.isEmpty() ? "" : " " + Cells.cut(status, width - 6) + " ";
        text(width - 2 - Cells.width(label), height - 1, label, Style.PLAIN);
    }

    /** This area with a blank column at each side. */
    public Canvas padded() {
        return area(1, 0, width - 2, height);
    }
}
