package dev.rollcall.session;

import dev.rollcall.codex.Kind;

/** What tokens and bytes are spent on. */
public enum Category {
    TOOL_OUTPUT("tool output"),
    TOOL_CALLS("tool calls"),
    REASONING("reasoning"),
    MESSAGES("messages"),
    /** The system prompt, tool definitions and injected context. */
    INSTRUCTIONS("instructions"),
    /** Summaries and snapshots. */
    COMPACTION("compaction"),
    OTHER("other");

    private final String label;

    Category(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public static Category of(Kind kind) {
        return switch (kind) {
            case OUTPUT, SHOWN_COMMAND, SHOWN_TOOL -> TOOL_OUTPUT;
            case FUNCTION_CALL, CUSTOM_CALL, SHELL_CALL, TOOL_SEARCH, WEB_SEARCH, IMAGE_GENERATION, SHOWN_PATCH ->
                TOOL_CALLS;
            case REASONING, SHOWN_THOUGHT -> REASONING;
            case PROMPT, ANSWER, MAIL, SHOWN_PROMPT, SHOWN_ANSWER -> MESSAGES;
            case HEADER, INJECTED, INSTRUCTIONS, TOOL_DEFINITIONS -> INSTRUCTIONS;
            case SUMMARY, COMPACTED -> COMPACTION;
            default -> OTHER;
        };
    }
}
