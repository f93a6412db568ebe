package dev.rollcall.convert;

import dev.rollcall.session.Budget;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to convert a session.
 *
 * @param project the folder in which Claude Code will resume it; null for the session's own
 * @param claudeDir Claude Code's config folder; null for {@code $CLAUDE_CONFIG_DIR}, else {@code ~/.claude}
 * @param budget the most that the model receives on resume; null for what suits a 200k window
 * @param searchTools whether plain {@code rg} becomes Grep and Glob, which Claude Code hides unless they are enabled
 */
public record ConvertOptions(
        @Nullable Path project,
        @Nullable Path claudeDir,
        @Nullable Budget budget,
        boolean searchTools) {
    public static final ConvertOptions DEFAULTS = new ConvertOptions(null, null, null, false);

    public ConvertOptions withProject(Path folder) {
        return new ConvertOptions(folder, claudeDir, budget, searchTools);
    }

    public ConvertOptions withClaudeDir(Path folder) {
        return new ConvertOptions(project, folder, budget, searchTools);
    }

    public ConvertOptions withBudget(Budget most) {
        return new ConvertOptions(project, claudeDir, most, searchTools);
    }

    public ConvertOptions withSearchTools() {
        return new ConvertOptions(project, claudeDir, budget, true);
    }
}
