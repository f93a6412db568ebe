package dev.rollcall.clone;

/** How much of an item a clone keeps. */
enum Form {
    WHOLE,
    /** With a note in place of each image. */
    TEXT_ONLY,
    /** A call or output cut to the presets' length. */
    SHORT,
    /** A call that only says what it did, or an output that only says how it ended. */
    MASKED,
    /** Reasoning without its encrypted payload. */
    SUMMARY,
    DROPPED
}
