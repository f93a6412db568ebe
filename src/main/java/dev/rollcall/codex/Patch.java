package dev.rollcall.codex;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The changes that one call of Codex's {@code apply_patch} asks for, in order. */
public record Patch(List<Change> changes) {
    public Patch {
        changes = List.copyOf(changes);
    }

    /** What happens to one file. The path is as the patch gives it, often relative. */
    public sealed interface Change permits Add, Update, Delete {
        String path();
    }

    /** A new file; each line of its content ends in a line feed. */
    public record Add(String path, String content) implements Change {}

    /** Edits to a file, which then moves if {@code movedTo} is given. */
    public record Update(String path, @Nullable String movedTo, List<Hunk> hunks) implements Change {}

    /** A file that is removed. */
    public record Delete(String path) implements Change {}

    /**
     * One run of changed lines. A hunk with no old lines appends to the file.
     *
     * @param anchor a line that comes somewhere before the hunk, or empty
     * @param lines each starts with a space, {@code -} or {@code +}
     * @param atEndOfFile whether the old lines are the file's last
     * @param line where it starts once the hunks before it are applied, or 0: a patch itself does not say
     */
    public record Hunk(String anchor, List<String> lines, boolean atEndOfFile, int line) {
        public Hunk(String anchor, List<String> lines, boolean atEndOfFile) {
            this(anchor, lines, atEndOfFile, 0);
        }

        /** The lines that the hunk looks for. */
        public List<String> oldLines() {
            return without('+');
        }

        /** The lines that it leaves in their place. */
        public List<String> newLines() {
            return without('-');
        }

        private List<String> without(char sign) {
            List<String> kept = new ArrayList<>(lines.size());
            for (String line : lines) {
                if (line.charAt(0) != sign) {
                    kept.add(line.substring(1));
                }
            }
            return kept;
        }
    }

    /** Reads the text between {@code *** Begin Patch} and {@code *** End Patch}; empty if it is no valid patch. */
    public static Optional<Patch> parse(String text) {
        return PatchParser.parse(text);
    }

    /** Finds what a shell command hands to {@code apply_patch}, as a heredoc, a here-string or a quoted argument. */
    public static Optional<Patch> inCommand(String command) {
        return ShellPatch.find(command).map(ShellPatch::patch);
    }

    /** Every file that the patch touches, once each; a move gives both names. */
    public List<String> paths() {
        Set<String> paths = new LinkedHashSet<>();
        for (Change change : changes) {
            paths.add(change.path());
            if (change instanceof Update update && update.movedTo() != null) {
                paths.add(update.movedTo());
            }
        }
        return List.copyOf(paths);
    }

    /** The same patch, with its relative paths taken from this folder. */
    public Patch in(String folder) {
        return withPaths(path -> RecordedPath.resolve(folder, path));
    }

    /** The same patch with each path changed. */
    public Patch withPaths(UnaryOperator<String> moved) {
        List<Change> resolved = new ArrayList<>(changes.size());
        for (Change change : changes) {
            String path = moved.apply(change.path());
            if (change instanceof Add add) {
                resolved.add(new Add(path, add.content()));
            } else if (change instanceof Update update) {
                String to = update.movedTo();
                resolved.add(new Update(path, to == null ? null : moved.apply(to), update.hunks()));
            } else {
                resolved.add(new Delete(path));
            }
        }
        return new Patch(resolved);
    }
}
