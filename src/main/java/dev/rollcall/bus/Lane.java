package dev.rollcall.bus;

/** How the bus schedules a command. */
public enum Lane {
    /** Reads. A new request cancels the previous one of the same command type. */
    PREVIEW,
    /** Reads, on a small pool. */
    SCAN,
    /** Changes something. One runs at a time, and none in read-only mode. */
    WRITE
}
