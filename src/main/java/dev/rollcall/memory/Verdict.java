package dev.rollcall.memory;

/** What a trim makes of a thread. */
public enum Verdict {
    /** Unreferenced, never cited and older than 14 days: a trim removes it. */
    SAFE,
    /** Removed only if the user picks it. */
    REVIEW,
    KEEP,
    /** Not consolidated yet, and never trimmed. */
    PENDING
}
