package dev.rollcall.tui.screen;

import com.googlecode.lanterna.TextColor.ANSI;

/** The role of a piece of text. The terminal's own palette gives the colours, so light themes work. */
public enum Style {
    PLAIN(ANSI.DEFAULT, false),
    STRONG(ANSI.DEFAULT, true),
    FAINT(ANSI.BLACK_BRIGHT, false),
    ACCENT(ANSI.CYAN, false),
    HEADING(ANSI.CYAN, true),
    GOOD(ANSI.GREEN, false),
    WARN(ANSI.YELLOW, false),
    BAD(ANSI.RED, false),
    /** A search hit: also underlined. */
    MATCH(ANSI.YELLOW, true),
    /** Reverse video. */
    SELECTED(ANSI.DEFAULT, false);

    final ANSI colour;
    final boolean bold;

    Style(ANSI colour, boolean bold) {
        this.colour = colour;
        this.bold = bold;
    }
}
