package dev.rollcall.tui.part;

/** Something that the movement keys move through. */
public interface Movable {
    /** Moves down by so many rows, or up if negative, and stops at either end. */
    void move(int rows);

    /** How many rows are in view. */
    int page();
}
