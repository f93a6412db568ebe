package dev.rollcall.handoff.hooks;

import java.util.List;

/** Codex's hook events, and the milestones that they become. */
final class HookEvent {
    static final String TOOL = "PostToolUse";
    static final String STOP = "Stop";
    static final String TURN = "turn";
    static final List<String> INSTALLED = List.of("SessionStart", TOOL, "PostCompact", STOP);

    private HookEvent() {}

    static boolean isKnown(String event) {
        return !milestone(event).isEmpty();
    }

    static String milestone(String event) {
        return switch (event) {
            case "SessionStart" -> "sessionStarted";
            case "SessionEnd" -> "sessionEnded";
            case "PostCompact" -> "compacted";
            case "UserPromptSubmit", "PreToolUse", "PreCompact", TOOL, STOP -> TURN;
            default -> "";
        };
    }
}
