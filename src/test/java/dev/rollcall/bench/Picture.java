package dev.rollcall.bench;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Enough of a terminal to find text on the app's screen: it follows the cursor, and knows no styles or scrolling. */
final class Picture {
    static final int COLUMNS = 140;
    static final int ROWS = 40;

    private static final Pattern PIECE = Pattern.compile("\033\\[([0-9;?]*+)([A-Za-z])|[^\033]|\033(?=[^\\[])");

    private final char[] cells = new char[COLUMNS * ROWS];
    private String unfinished = "";
    private int cursor;

    void draw(String output) {
        String text = unfinished + output;
        int at = 0;
        for (Matcher piece = PIECE.matcher(text);
                piece.region(at, text.length()).lookingAt();
                at = piece.end()) {
            if (piece.group(2) != null) {
                obey(piece.group(2), piece.group(1));
            } else if (text.charAt(at) >= ' ' && cursor < cells.length) {
                cells[cursor++] = text.charAt(at);
            }
        }
        unfinished = text.substring(at);
    }

    private void obey(String command, String argument) {
        switch (command) {
            case "H" -> {
                String[] place = (argument.isEmpty() ? "1;1" : argument).split(";", -1);
                cursor = (Integer.parseInt(place[0]) - 1) * COLUMNS + Integer.parseInt(place[1]) - 1;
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
