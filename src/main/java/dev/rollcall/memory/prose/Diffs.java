package dev.rollcall.memory.prose;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import java.util.AbstractList;
import java.util.List;

/** Differences between documents, line by line. Only the lines that differ are decoded. */
public final class Diffs {
    private static final int CONTEXT = 1;

    private Diffs() {}

    static Patch<String> between(Document from, Document to) {
        return Patch.generate(sources(from), sources(to), AnchoredDiff.between(from, to));
    }

    /** A unified diff for people to read; it has no lines if nothing differs. */
    public static List<String> unified(String fromName, Document from, String toName, Document to) {
        List<String> lines =
                UnifiedDiffUtils.generateUnifiedDiff(fromName, toName, sources(from), between(from, to), CONTEXT);
        lines.replaceAll(Lossless::printable);
        return lines;
    }

    private static List<String> sources(Document document) {
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                return document.line(index).source();
            }

            @Override
            public int size() {
                return document.lineCount();
            }
        };
    }
}
