package dev.rollcall.memory.layers;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Shortener;
import dev.rollcall.store.Stamp;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The files of one store as they were at one moment. Whatever else the user keeps in the folder is left out.
 *
 * <p>What a model or the user wrote is read at once. What Codex renders from its database is nine tenths of a store, so
 * of those files only a stamp is taken, and each is read when it is asked for. Names have {@code /} between their parts.
 */
public final class Folder {
    public static final String HANDBOOK = "MEMORY.md";
    public static final String SUMMARY = "memory_summary.md";
    public static final String RAW = "raw_memories.md";
    public static final String LEFTOVER_DIFF = "phase2_workspace_diff.md";
    public static final String SUMMARIES = "rollout_summaries/";
    public static final String NOTES = "extensions/ad_hoc/notes/";
    public static final String SKILLS = "skills/";

    /** The files that Codex's consolidation model writes. */
    public static final List<String> PROSE = List.of(HANDBOOK, SUMMARY);

    private static final long LARGEST_FILE = 128L << 20;
    private static final int READ_BYTES = 1 << 16;

    private final Layout layout;
    private final Path path;
    private final NavigableSet<String> names = new TreeSet<>();
    private final Map<String, Document> written = new HashMap<>();
    private final Map<String, Stamp> rendered = new HashMap<>();

    private Folder(Layout layout, Path path) {
        this.layout = layout;
        this.path = path;
    }

    public static Folder read(Path home, Layout layout) throws IOException {
        Folder folder = new Folder(layout, home.resolve(layout.folder()));
        for (String name : List.of(HANDBOOK, SUMMARY, RAW, LEFTOVER_DIFF)) {
            folder.add(name);
        }
        for (String inner : List.of(SUMMARIES, NOTES, SKILLS)) {
            for (String name :
                    requireNonNullElse(folder.path.resolve(inner).toFile().list(), new String[0])) {
                folder.add(inner + name + (inner.equals(SKILLS) ? "/SKILL.md" : ""));
            }
        }
        return folder;
    }

    private void add(String name) throws IOException {
        Path file = path.resolve(name);
        if (!name.endsWith(".md") || !file.toFile().isFile()) {
            return;
        }
        names.add(name);
        if (name.equals(RAW) || name.equals(LEFTOVER_DIFF) || name.startsWith(SUMMARIES)) {
            rendered.put(name, Stamp.of(file));
        } else {
            written.put(name, file(name));
        }
    }

    /** Both stores' folders, the active one first. One that is absent has no files. */
    public static List<Folder> readAll(Path home, Layout active) throws IOException {
        return List.of(read(home, active), read(home, active == Layout.V1 ? Layout.V2 : Layout.V1));
    }

    /** A file's content, or null if there is none. */
    public static @Nullable Document readFile(Path path) throws IOException {
        File file = path.toFile();
        if (!file.isFile()) {
            return null;
        }
        long size = file.length();
        if (size > LARGEST_FILE) {
            throw Problem.refused("A memory file of more than 128 MB is not read.")
                    .at(path);
        }
        // In small reads: a large one would have the JDK hold a second copy outside the heap.
        byte[] bytes = new byte[(int) size];
        int filled = 0;
        try (InputStream in = new FileInputStream(file)) {
            for (int read; (read = in.read(bytes, filled, Math.min(READ_BYTES, bytes.length - filled))) > 0; ) {
                filled += read;
            }
        }
        return Document.of(filled == size ? bytes : Arrays.copyOf(bytes, filled));
    }

    public Layout layout() {
        return layout;
    }

    public Path path() {
        return path;
    }

    public boolean isEmpty() {
        return names.isEmpty();
    }

    public boolean has(String name) {
        return names.contains(name);
    }

    /** The names that start with this, such as {@link #NOTES}, in order. */
    public Set<String> under(String inner) {
        return Collections.unmodifiableSet(names.subSet(inner, inner + Character.MAX_VALUE));
    }

    public Set<String> names() {
        return under("");
    }

    /** A file, which is empty if it is absent. */
    public Document file(String name) {
        Document file = written.get(name);
        try {
            file = file == null && has(name) ? readFile(path.resolve(name)) : file;
        } catch (IOException failure) {
            throw Problem.of(failure);
        }
        return file == null ? Document.EMPTY : file;
    }

    /** The files whose names start with this, each read when it is asked for. */
    public List<Supplier<Document>> filesUnder(String inner) {
        List<Supplier<Document>> files = new ArrayList<>();
        for (String name : under(inner)) {
            files.add(() -> file(name));
        }
        return files;
    }

    /** The prose and notes that are UTF-16, as Windows may save them. Nothing in them can be read. */
    List<String> unreadable() {
        List<String> unreadable = new ArrayList<>(PROSE);
        unreadable.addAll(under(NOTES));
        unreadable.removeIf(name -> !file(name).isUtf16());
        return unreadable;
    }

    /** Throws if a change would be planned on a part of the prose alone. */
    public void requireReadable() {
        for (String name : unreadable()) {
            if (PROSE.contains(name)) {
                throw Problem.refused("This file is UTF-16, so it cannot be read. Nothing was changed.")
                        .at(path.resolve(name))
                        .next("Save it as UTF-8.");
            }
        }
    }

    /** A file that is not the same in the other reading of this folder. */
    public Optional<String> difference(Folder other) {
        Set<String> all = new TreeSet<>(names);
        all.addAll(other.names);
        for (String name : all) {
            if (!path.equals(other.path)
                    || !Objects.equals(written.get(name), other.written.get(name))
                    || !Objects.equals(rendered.get(name), other.rendered.get(name))) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    /** A file's name from the Codex home, as reports give it. */
    public String qualified(String name) {
        return layout.folder() + "/" + name;
    }

    /** The headers of the rollout summaries, each read when it is first asked for. */
    public Shortener.Headers headers() {
        Map<String, RolloutSummary> read = new HashMap<>();
        return (file, field) -> read.computeIfAbsent(file, this::summary).field(field);
    }

    RolloutSummary summary(String fileName) {
        return RolloutSummary.of(fileName, file(SUMMARIES + fileName));
    }
}
