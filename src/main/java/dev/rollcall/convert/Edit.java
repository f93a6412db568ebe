package dev.rollcall.convert;

import dev.rollcall.codex.Patch;
import java.util.List;

/** One change to one file, as Claude Code's tools can make it. */
sealed interface Edit {
    String path();

    record Write(String path, String content) implements Edit {}

    /** Replaces whole lines. */
    record Replace(String path, Patch.Hunk hunk) implements Edit {
        String oldString() {
            return text(hunk.oldLines());
        }

        String newString() {
            return text(hunk.newLines());
        }
    }

    /** A change that only a command can make: a removal, a move, or an addition to a file whose end is unknown. */
    record Run(String path, String command) implements Edit {}

    static String text(List<String> lines) {
        return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
    }
}
