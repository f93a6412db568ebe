package dev.rollcall.memory.layers;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Shortener;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The files of one store as they were at one moment. Whatever else the user keeps in the folder is left out.
 *
 * @param files by name within the folder, with {@code /} between the parts
 */
public record Folder(Layout layout, Path path, NavigableMap<String, Document> files) {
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

    public static Folder read(Path home, Layout layout) throws IOException {
        Path path = home.resolve(layout.folder());
        List<String> names = new ArrayList<>(List.of(HANDBOOK, SUMMARY, RAW, LEFTOVER_DIFF));
        for (String inner : List.of(SUMMARIES, NOTES, SKILLS)) {
            for (String name : requireNonNullElse(path.resolve(inner).toFile().list(), new String[0])) {
                names.add(inner + name + (inner.equals(SKILLS) ? "/SKILL.md" : ""));
            }
        }
        NavigableMap<String, Document> files = new TreeMap<>();
        for (String name : names) {
            Document file = name.endsWith(".md") ? readFile(path.resolve(name)) : null;
            if (file != null) {
                files.put(name, file);
            }
        }
        return new Folder(layout, path, files);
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
        if (file.length() > LARGEST_FILE) {
            throw Problem.refused("A memory file of more than 128 MB is not read.")
                    .at(path);
        }
        try (InputStream in = new FileInputStream(file)) {
            return Document.of(in.readAllBytes());
        }
    }

    /** A file, which is empty if it is absent. */
    public Document file(String name) {
        return files.getOrDefault(name, Document.EMPTY);
    }

    /** The files whose names start with this, such as {@link #NOTES}. */
    public NavigableMap<String, Document> under(String inner) {
        return files.subMap(inner, true, inner + Character.MAX_VALUE, false);
    }

    /** A file's name from the Codex home, as reports give it. */
    public String qualified(String name) {
        return layout.folder() + "/" + name;
    }

    /** The headers of the rollout summaries. */
    public Shortener.Headers headers() {
        Map<String, RolloutSummary> byName = new HashMap<>();
        for (RolloutSummary summary : summaries()) {
            byName.put(summary.name(), summary);
        }
        return (file, name) -> byName.containsKey(file) ? byName.get(file).field(name) : "";
    }

    public List<RolloutSummary> summaries() {
        List<RolloutSummary> summaries = new ArrayList<>();
        for (Map.Entry<String, Document> file : under(SUMMARIES).entrySet()) {
            summaries.add(RolloutSummary.of(file.getKey().substring(SUMMARIES.length()), file.getValue()));
        }
        return summaries;
    }
}
