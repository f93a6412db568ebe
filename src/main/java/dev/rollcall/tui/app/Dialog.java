package dev.rollcall.tui.app;

/** A view in a box above the rest, which takes every key until it is closed. */
public interface Dialog extends View {
    /** How many rows it would like at this inner width. */
    int height(int width);

    /** How many columns it would like, border included. */
    default int width() {
        return 84;
    }
}
