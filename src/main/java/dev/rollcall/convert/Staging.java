package dev.rollcall.convert;

import dev.rollcall.bus.Problem;
import dev.rollcall.store.AtomicFile;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The files of one conversion. They appear together, the session's own last, or not at all. */
final class Staging implements Closeable {
    private final Deque<AtomicFile> open = new ArrayDeque<>();
    private final List<Path> paths = new ArrayList<>();

    /** Starts a file. The first one is the session's own. */
    OutputStream create(Path file) throws IOException {
        paths.add(file);
        open.addFirst(AtomicFile.create(file));
        return open.getFirst().out();
    }

    List<Path> paths() {
        return paths;
    }

    void commit(Slot slot) throws IOException {
        if (slot.repeat() && !Slot.isUnused(slot.file(), slot.origin())) {
            throw Problem.refused("Claude Code has just added to this session.")
                    .at(slot.file())
                    .next("Convert again to get a new one.");
        }
        for (AtomicFile file : open) {
            if (slot.repeat() || file != open.getLast()) {
                file.commit();
            } else {
                file.commitNew();
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (AtomicFile file : open) {
            file.close();
        }
        removeEmptyFolders(paths);
    }

    /** Removes the subagents', the session's and the project's folder, if they hold nothing. */
    static void removeEmptyFolders(List<Path> files) {
        for (int at = files.size() - 1; at >= 0; at--) {
            File folder = files.get(at).toFile().getParentFile();
            boolean real = !Files.isSymbolicLink(folder.toPath());
            if (real && folder.delete() && at > 0) {
                folder.getParentFile().delete();
            }
        }
    }
}
