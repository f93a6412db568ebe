package dev.rollcall.bench;

import dev.rollcall.text.Cells;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Enough of a terminal to find text on the app's screen: it follows the cursor and scrolls, and knows no styles. */
final class Picture {
    static final int COLUMNS = 140;
    static final int ROWS = 40;

    private static final Pattern PIECE =
            Pattern.compile("\033\\[([0-9;?]*+)([A-Za-z])|\033][^\007]*+\007|\033M|[^\033]");

    private final char[] cells = new char[COLUMNS * ROWS];
    private String unfinished = "";
    private int cursor;
    private int regionStart;
    private int regionEnd;

    void draw(String output) {
        String text = unfinished + output;
        int at = 0;
        for (Matcher piece = PIECE.matcher(text);
                piece.region(at, text.length()).lookingAt();
                at = piece.end()) {
            if (piece.group(2) != null) {
                obey(piece.group(2), piece.group(1));
            } else if (regionEnd > 0
                    && (piece.group().equals("\n") || piece.group().equals("\033M"))) {
                scroll(piece.group().equals("\n"));
            } else if (text.charAt(at) >= ' ' && cursor < cells.length) {
                cells[cursor] = text.charAt(at);
                cursor += Cells.width(text.charAt(at));
            }
        }
        unfinished = text.substring(at);
    }

    /** The app sends a line feed, or its reverse, only at the edge of a scroll region. */
    private void scroll(boolean up) {
        int second = regionStart + COLUMNS;
        System.arraycopy(cells, up ? second : regionStart, cells, up ? regionStart : second, regionEnd - second);
        Arrays.fill(cells, up ? regionEnd - COLUMNS : regionStart, up ? regionEnd : second, ' ');
    }

    private void obey(String command, String argument) {
        switch (command) {
            case "H" -> {
                String[] place = (argument.isEmpty() ? "1;1" : argument).split(";", -1);
                cursor = (Integer.parseInt(place[0]) - 1) * COLUMNS + Integer.parseInt(place[1]) - 1;
            }
            case "r" -> {
                String[] rows = (argument.isEmpty() ? "1;0" : argument).split(";", -1);
                regionStart = (Integer.parseInt(rows[0]) - 1) * COLUMNS;
                regionEnd = Integer.parseInt(rows[1]) * COLUMNS;
            }
            case "C" -> cursor += argument.isEmpty() ? 1 : Integer.parseInt(argument);
            case "J" -> Arrays.fill(cells, ' ');
            default -> {}
        }
    }

    boolean shows(String text) {
        return new String(cells).contains(text);
    }

    /** Whether the status line offers to cancel a job. */
    boolean isBusy() {
        return new String(cells, (ROWS - 2) * COLUMNS, COLUMNS).contains(" cancel");
    }
}
