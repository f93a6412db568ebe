package dev.rollcall.memory.prose;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;

/** Differences between documents, line by line. */
public final class Diffs {
    private static final int CONTEXT = 1;

    private Diffs() {}

    static Patch<String> between(Document from, Document to) {
        return DiffUtils.diff(sources(from), sources(to), new AnchoredDiff());
    }

    /** A unified diff for people to read; it has no lines if nothing differs. */
    public static List<String> unified(String fromName, Document from, String toName, Document to) {
        List<String> lines =
                UnifiedDiffUtils.generateUnifiedDiff(fromName, toName, sources(from), between(from, to), CONTEXT);
        lines.replaceAll(Lossless::printable);
        return lines;
    }

    private static List<String> sources(Document document) {
        List<String> sources = new ArrayList<>();
        for (Line line : document.lines()) {
            sources.add(line.source());
        }
        return sources;
    }
}
