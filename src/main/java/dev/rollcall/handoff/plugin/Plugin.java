package dev.rollcall.handoff.plugin;

import java.util.List;

/**
 * What Codex says of rollcall's plugin.
 *
 * @param skills as they are written in a prompt, such as {@code $rollcall:save-handoff}
 */
public record Plugin(String id, boolean installed, boolean enabled, List<String> skills) {}
