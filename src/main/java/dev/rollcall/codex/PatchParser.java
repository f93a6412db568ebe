package dev.rollcall.codex;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the text of a patch, as leniently as Codex does: CRLF, padded markers and a missing first {@code @@} pass. */
final class PatchParser {
    static final String BEGIN = "*** Begin Patch";
    static final String END = "*** End Patch";

    private final String[] lines;
    private int next;

    private PatchParser(String body) {
        lines = body.replace("\r\n", "\n").split("\n", -1);
    }

    static Optional<Patch> parse(String text) {
        int begin = text.indexOf(BEGIN);
        int end = text.lastIndexOf(END);
        if (begin < 0 || end < begin) {
            return Optional.empty();
        }
        return new PatchParser(text.substring(begin + BEGIN.length(), end)).patch();
    }

    private Optional<Patch> patch() {
        List<Patch.Change> changes = new ArrayList<>();
        while (hasLine()) {
            if (lines[next].isBlank()) {
                next++;
            } else if (header("*** Environment ID:") == null) {
                Patch.Change change = change();
                if (change == null) {
                    return Optional.empty();
                }
                changes.add(change);
            }
        }
        return changes.isEmpty() ? Optional.empty() : Optional.of(new Patch(changes));
    }

    private Patch.@Nullable Change change() {
        String path = header("*** Add File:");
        if (path != null) {
            StringBuilder content = new StringBuilder();
            for (; hasLine() && lines[next].startsWith("+"); next++) {
                content.append(lines[next], 1, lines[next].length()).append('\n');
            }
            return new Patch.Add(path, content.toString());
        }
        path = header("*** Delete File:");
        if (path != null) {
            return new Patch.Delete(path);
        }
        path = header("*** Update File:");
        return path == null ? null : update(path);
    }

    private Patch.@Nullable Update update(String path) {
        String movedTo = header("*** Move to:");
        List<Patch.Hunk> hunks = new ArrayList<>();
        while (hasLine() && (lines[next].startsWith("@@") || isHunkLine(lines[next]))) {
            if (lines[next].isEmpty()) {
                next++;
                continue;
            }
            String anchor = "";
            for (; hasLine() && lines[next].startsWith("@@"); next++) {
                anchor = lines[next].substring(lines[next].startsWith("@@ ") ? 3 : 2);
            }
            List<String> body = new ArrayList<>();
            for (; hasLine() && isHunkLine(lines[next]); next++) {
                body.add(lines[next].isEmpty() ? " " : lines[next]);
            }
            boolean atEnd = hasLine() && lines[next].strip().equals("*** End of File");
            next += atEnd ? 1 : 0;
            if (!body.isEmpty()) {
                hunks.add(new Patch.Hunk(anchor, List.copyOf(body), atEnd));
            }
        }
        return hunks.isEmpty() && movedTo == null ? null : new Patch.Update(path, movedTo, List.copyOf(hunks));
    }

    private static boolean isHunkLine(String line) {
        return line.isEmpty() || " +-".indexOf(line.charAt(0)) >= 0;
    }

    /** Takes the next line if it has this marker and a value, and gives the value. */
    private @Nullable String header(String marker) {
        String line = hasLine() ? lines[next].strip() : "";
        if (!line.startsWith(marker) || line.length() == marker.length()) {
            return null;
        }
        next++;
        return line.substring(marker.length()).strip();
    }

    /** The last element is only what precedes the end marker on its line. */
    private boolean hasLine() {
        return next < lines.length - 1;
    }
}
