package dev.rollcall.tui.screen;

import java.util.Arrays;

/** One screenful of cells. The cell after a wide character holds empty text. */
public final class Frame {
    private static final int JUMP_BYTES = 3;
    private static final String[] ASCII = new String[0x80];

    static {
        for (char c = 0; c < ASCII.length; c++) {
            ASCII[c] = String.valueOf(c);
        }
    }

    private final int width;
    private final int height;
    private final String[] texts;
    private final Style[] styles;
    private int cursor = -1;

    Frame(int width, int height) {
        this.width = width;
        this.height = height;
        this.texts = new String[width * height];
        this.styles = new Style[width * height];
        Arrays.fill(texts, ASCII[' ']);
        Arrays.fill(styles, Style.PLAIN);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public String text(int x, int y) {
        return texts[y * width + x];
    }

    public Style style(int x, int y) {
        return styles[y * width + x];
    }

    /** The cursor's cell, counted along the rows, or -1 if it is hidden. */
    int cursor() {
        return cursor;
    }

    void showCursor(int x, int y) {
        cursor = y * width + x;
    }

    void hideCursor() {
        cursor = -1;
    }

    void put(int x, int y, int codePoint, int cells, Style style) {
        int at = y * width + x;
        // Half of a wide character cannot stay.
        if (texts[at].isEmpty()) {
            texts[at - 1] = ASCII[' '];
        }
        if (x + cells < width && texts[at + cells].isEmpty()) {
            texts[at + cells] = ASCII[' '];
        }
        texts[at] = codePoint < ASCII.length ? ASCII[codePoint] : Character.toString(codePoint);
        styles[at] = style;
        if (cells == 2) {
            texts[at + 1] = "";
            styles[at + 1] = style;
        }
    }

    /** Repeats a narrow character between two cells that hold narrow ones. */
    void fill(int x, int y, int count, char character, Style style) {
        int at = y * width + x;
        Arrays.fill(texts, at, at + count, character < ASCII.length ? ASCII[character] : String.valueOf(character));
        Arrays.fill(styles, at, at + count, style);
    }

    /** Adds a mark of no width to the character in this cell. */
    void combine(int x, int y, int mark) {
        texts[y * width + x] += Character.toString(mark);
    }

    /** Whether a cell is the same as the one in that column of a row of another frame. */
    boolean matches(int x, int y, Frame other, int otherY) {
        int at = y * width + x;
        int otherAt = otherY * width + x;
        return styles[at] == other.styles[otherAt] && texts[at].equals(other.texts[otherAt]);
    }

    /** About how many bytes it takes to turn a row of another frame into this one's. */
    int cost(int y, Frame other, int otherY) {
        int bytes = 0;
        boolean writing = false;
        for (int x = 0; x < width; x++) {
            boolean differs = !matches(x, y, other, otherY);
            if (differs) {
                String text = text(x, y);
                bytes += (writing ? 0 : JUMP_BYTES) + (text.isEmpty() ? 0 : text.charAt(0) < ASCII.length ? 1 : 3);
            }
            writing = differs;
        }
        return bytes;
    }
}
