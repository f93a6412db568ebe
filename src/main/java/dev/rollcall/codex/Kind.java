package dev.rollcall.codex;

/** What a rollout record is, whichever release of Codex wrote it. */
public enum Kind {
    HEADER(Side.OTHER),

    /** A message from the user, as the model receives it. */
    PROMPT(Side.MODEL),
    /** A message in the user's role that Codex wrote, such as AGENTS.md or the environment. */
    INJECTED(Side.MODEL),
    /** A developer or system message. */
    INSTRUCTIONS(Side.MODEL),
    TOOL_DEFINITIONS(Side.MODEL),
    ANSWER(Side.MODEL),
    REASONING(Side.MODEL),
    FUNCTION_CALL(Side.MODEL),
    CUSTOM_CALL(Side.MODEL),
    SHELL_CALL(Side.MODEL),
    TOOL_SEARCH(Side.MODEL),
    WEB_SEARCH(Side.MODEL),
    IMAGE_GENERATION(Side.MODEL),
    OUTPUT(Side.MODEL),
    /** A message between a thread and one of its subagents. */
    MAIL(Side.MODEL),
    /** The encrypted summary that a compaction leaves. */
    SUMMARY(Side.MODEL),
    GHOST_SNAPSHOT(Side.MODEL),
    OTHER_ITEM(Side.MODEL),

    TURN_START(Side.SCREEN),
    TURN_END(Side.SCREEN),
    TURN_ABORTED(Side.SCREEN),
    SHOWN_PROMPT(Side.SCREEN),
    SHOWN_ANSWER(Side.SCREEN),
    SHOWN_THOUGHT(Side.SCREEN),
    SHOWN_COMMAND(Side.SCREEN),
    SHOWN_PATCH(Side.SCREEN),
    /** Any other tool's activity: MCP, web search, images, subagents. */
    SHOWN_TOOL(Side.SCREEN),
    TOKEN_COUNT(Side.SCREEN),
    SETTINGS(Side.SCREEN),
    RENAMED(Side.SCREEN),
    ROLLBACK(Side.SCREEN),
    OTHER_EVENT(Side.SCREEN),

    /** A snapshot that replaces all earlier model history. */
    COMPACTED(Side.OTHER),
    TURN_CONTEXT(Side.OTHER),
    WORLD_STATE(Side.OTHER),
    USAGE(Side.OTHER),
    MAIL_HEADER(Side.OTHER),
    /** The filler line of the bare format. */
    STATE(Side.OTHER),
    OTHER(Side.OTHER);

    private enum Side {
        MODEL,
        SCREEN,
        OTHER
    }

    private final Side side;

    Kind(Side side) {
        this.side = side;
    }

    /** Whether it is a {@code response_item}: part of the history that the model receives. */
    public boolean isItem() {
        return side == Side.MODEL;
    }

    /** Whether it is an {@code event_msg}: part of the history on screen. */
    public boolean isEvent() {
        return side == Side.SCREEN;
    }

    public boolean isCall() {
        return awaitsOutput() || this == WEB_SEARCH || this == IMAGE_GENERATION;
    }

    /** Whether it is a call that an {@link #OUTPUT} must answer. */
    public boolean awaitsOutput() {
        return this == FUNCTION_CALL || this == CUSTOM_CALL || this == SHELL_CALL || this == TOOL_SEARCH;
    }

    /** Whether the model wrote it. A run of these is one response. */
    public boolean isFromModel() {
        return this == ANSWER || this == REASONING || isCall();
    }

    /** Whether it is context that Codex gives the model again when it is missing. */
    public boolean isSetup() {
        return this == INJECTED || this == INSTRUCTIONS || this == TOOL_DEFINITIONS;
    }

    public boolean isShownTool() {
        return this == SHOWN_COMMAND || this == SHOWN_PATCH || this == SHOWN_TOOL;
    }
}
