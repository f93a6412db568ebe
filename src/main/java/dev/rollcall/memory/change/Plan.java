package dev.rollcall.memory.change;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A change to memory that has been worked out and not yet made. The preview and the result both come from it.
 *
 * @param description what it is, such as "trim of 3 memory threads"
 * @param basis the folders as they were when it was worked out
 */
public record Plan(String description, List<FileEdit> files, List<RowEdit> rows, List<Folder> basis) {
    /** One file's size before and after. */
    public record Size(String file, int bytesBefore, int bytesAfter, int tokensBefore, int tokensAfter) {}

    /** Edits that change nothing are left out. */
    public Plan {
        files = changing(files, FileEdit::changes);
        rows = changing(rows, RowEdit::changes);
    }

    private static <T> List<T> changing(List<T> edits, Predicate<T> changes) {
        List<T> kept = new ArrayList<>(edits);
        kept.removeIf(edit -> !changes.test(edit));
        return List.copyOf(kept);
    }

    public boolean isEmpty() {
        return files.isEmpty() && rows.isEmpty();
    }

    /** The rows that change, then a unified diff of the files. */
    public String diff() {
        return String.join("\n", diffLines());
    }

    public List<String> diffLines() {
        List<String> lines = new ArrayList<>();
        for (RowEdit row : rows) {
            lines.add("# " + row.describe());
        }
        for (FileEdit file : files) {
            lines.addAll(file.diff());
        }
        return lines;
    }

    public List<Size> sizes() {
        List<Size> sizes = new ArrayList<>();
        for (FileEdit file : files) {
            Document before = requireNonNullElse(file.before(), Document.EMPTY);
            Document after = requireNonNullElse(file.after(), Document.EMPTY);
            sizes.add(new Size(
                    file.path(), before.bytes().length, after.bytes().length, before.tokens(), after.tokens()));
        }
        return sizes;
    }

    /** Such as "saves 3.1K, ~790 tokens". */
    public String savings() {
        long bytes = 0;
        long tokens = 0;
        for (Size size : sizes()) {
            bytes += size.bytesBefore() - size.bytesAfter();
            tokens += size.tokensBefore() - size.tokensAfter();
        }
        if (files.isEmpty()) {
            return "changes " + Units.count(rows.size(), "database row");
        }
        return (bytes < 0 ? "adds " : "saves ") + Units.bytes(Math.abs(bytes)) + ", "
                + Units.tokens(Math.abs(tokens), false) + " tokens";
    }
}
