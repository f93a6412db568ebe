package dev.rollcall.memory.change;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Layout;
import dev.rollcall.memory.layers.RawMemories;
import dev.rollcall.memory.prose.Diffs;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.ThreeWay;
import dev.rollcall.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file's content before and after a change; null where there is no file.
 *
 * @param name within the store's folder
 * @param committed whether it goes into the git baseline, which keeps it from Codex's consolidation model
 * @param permissions those to give a file that comes back, such as {@code rw-r--r--}, or empty
 */
public record FileEdit(
        Layout layout,
        String name,
        @Nullable Document before,
        @Nullable Document after,
        boolean committed,
        String permissions) {

    public static FileEdit of(Folder folder, String name, @Nullable Document after) {
        return new FileEdit(folder.layout(), name, folder.has(name) ? folder.file(name) : null, after, true, "");
    }

    /** The same edit, left for the next consolidation to see. */
    public FileEdit uncommitted() {
        return new FileEdit(layout, name, before, after, false, permissions);
    }

    /** Its name from the Codex home. */
    public String path() {
        return layout.folder() + "/" + name;
    }

    boolean changes() {
        return !Objects.equals(before, after);
    }

    FileEdit reversed() {
        return new FileEdit(layout, name, after, before, committed, permissions);
    }

    /** The edit for the file as it is now, which keeps whatever someone else has written to it. */
    FileEdit onto(@Nullable Document current) {
        if (Objects.equals(current, before) || Objects.equals(current, after)) {
            return new FileEdit(layout, name, current, after, committed, permissions);
        }
        if (current == null || before == null || after == null) {
            return new FileEdit(layout, name, current, current, false, permissions);
        }
        // Merged prose stays uncommitted, so that the next consolidation can smooth the seams.
        boolean raw = name.equals(Folder.RAW);
        Document merged = raw
                ? RawMemories.of(current).merge(RawMemories.of(before), RawMemories.of(after))
                : ThreeWay.merge(before, after, current);
        return new FileEdit(layout, name, current, merged, committed && raw, permissions);
    }

    void write(Path home) throws IOException {
        Path file = home.resolve(path());
        if (after == null) {
            Files.deleteIfExists(file);
            return;
        }
        AtomicFile.write(file, after.bytes());
        restorePermissions(home);
    }

    void restorePermissions(Path home) throws IOException {
        if (after != null && !permissions.isEmpty()) {
            Files.setPosixFilePermissions(home.resolve(path()), PosixFilePermissions.fromString(permissions));
        }
    }

    /** A unified diff. */
    List<String> diff() {
        return Diffs.unified(
                before == null ? "/dev/null" : "a/" + path(),
                requireNonNullElse(before, Document.EMPTY),
                after == null ? "/dev/null" : "b/" + path(),
                requireNonNullElse(after, Document.EMPTY));
    }
}
