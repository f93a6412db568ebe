package dev.rollcall.tui.screen;

import dev.rollcall.text.Cells;

/**
 * A key press, or pasted text.
 *
 * @param name the character itself, or such as {@code Enter}, {@code Space}, {@code PgDn}, {@code Ctrl-C}
 * @param text what it types, or empty
 */
public record Key(String name, String text) {
    private static final String PASTE = "Paste";

    public static Key named(String name) {
        boolean character = name.codePointCount(0, name.length()) == 1;
        return new Key(name.equals(" ") ? "Space" : name, character ? name : name.equals("Space") ? " " : "");
    }

    /** Pasted text, which no binding matches. */
    public static Key paste(String text) {
        return new Key(PASTE, Cells.clean(text.replace("\r\n", "\n").replace('\r', '\n')));
    }

    public boolean is(String other) {
        return name.equals(other);
    }

    public boolean isPaste() {
        return is(PASTE);
    }
}
