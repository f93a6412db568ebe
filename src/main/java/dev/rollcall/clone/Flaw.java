package dev.rollcall.clone;

/** A kind of thing that can be wrong with a session, and what it does to the user. */
public enum Flaw {
    UNREADABLE(true, "The session cannot be opened."),
    BAD_LINE(true, "Codex skips the line or stops at it, so history is lost or resume fails."),
    MISSING_BASE(true, "Codex refuses to resume it. Only the fork's own turns can be saved."),
    BAD_ORDINAL(true, "Codex silently loses turns, on screen and for the model."),
    CALL_WITHOUT_OUTPUT(true, "The API refuses the request, or the model is told that the call was aborted."),
    OUTPUT_WITHOUT_CALL(true, "The API refuses the request, or Codex drops the output."),
    BAD_ID(true, "The API refuses every request."),
    REASONING_CONTENT(true, "The API refuses every request."),
    BAD_TOOL_NAME(true, "The API refuses every request."),
    BAD_IMAGE(true, "The API refuses every request."),
    REQUEST_TOO_LARGE(true, "The request is too large to send."),
    OVER_WINDOW(true, "The model refuses it, and compaction fails too."),
    BAD_TOKEN_COUNT(true, "Codex believes that the context is full, and compacts it or fails."),
    FOREIGN_ENCRYPTION(false, "The configured provider cannot read them, and may refuse the request."),
    REPEATED_SNAPSHOTS(false, "They fill the disk and slow every resume."),
    SUBAGENT_FILES(false, "Each may hold a copy of this session's history."),
    HIDDEN(false, "Codex's picker does not list it.");

    private final boolean damage;
    private final String effect;

    Flaw(boolean damage, String effect) {
        this.damage = damage;
        this.effect = effect;
    }

    /** Whether it is damage; otherwise it is only a notice. */
    public boolean isDamage() {
        return damage;
    }

    public String effect() {
        return effect;
    }
}
