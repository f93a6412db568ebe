package dev.rollcall.tui.screen;

/** The role of a piece of text. The terminal's own palette gives the colours, so light themes work. */
public enum Style {
    PLAIN,
    STRONG,
    FAINT,
    ACCENT,
    HEADING,
    GOOD,
    WARN,
    BAD,
    /** A search hit: also underlined. */
    MATCH,
    /** Reverse video. */
    SELECTED
}
