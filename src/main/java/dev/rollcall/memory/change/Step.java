package dev.rollcall.memory.change;

/** What a change to memory has just done. Each is streamed as it happens; {@link #FILE} comes once for each file. */
public enum Step {
    LEASE,
    BACKUP,
    JOURNAL,
    /** From here on, the next run finishes the change if this one cannot. */
    PENDING,
    ROWS,
    FILE,
    BASELINE,
    FINISHED
}
