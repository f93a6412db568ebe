package dev.rollcall.config;

import java.util.List;

/**
 * A rule for stripping tool calls by turn.
 *
 * @param keepTurnsWithTools how many of the newest turns that call a tool keep their calls
 * @param truncatePercent the share of those, oldest first, whose input and output are cut short
 */
public record Preset(String name, int keepTurnsWithTools, double truncatePercent) {
    public static final List<Preset> BUILT_IN = List.of(
            new Preset("default", 20, 50),
            new Preset("aggressive", 10, 70),
            new Preset("heavy", 10, 80),
            new Preset("extreme", 0, 0));
}
