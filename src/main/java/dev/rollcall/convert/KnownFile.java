package dev.rollcall.convert;

import dev.rollcall.codex.Patch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A file whose text is known, to which hunks are applied where Codex would apply them. */
final class KnownFile {
    private static final int ABSENT = -1;

    private final String path;
    private final List<String> lines;
    private final List<Edit> edits = new ArrayList<>();
    private int cursor;

    KnownFile(String path, String text) {
        this.path = path;
        this.lines = new ArrayList<>(text.lines().toList());
    }

    String text() {
        return Edit.text(lines);
    }

    /** Edits that each match one place only; empty if a hunk fits nowhere, as when a command has changed the file. */
    Optional<List<Edit>> apply(List<Patch.Hunk> hunks) {
        List<String> appended = new ArrayList<>();
        for (Patch.Hunk hunk : hunks) {
            if (!hunk.anchor().isEmpty()) {
                int anchor = find(List.of(hunk.anchor()), false);
                if (anchor == ABSENT) {
                    return Optional.empty();
                }
                cursor = anchor + 1;
            }
            int at = find(hunk.oldLines(), hunk.atEndOfFile());
            if (hunk.oldLines().isEmpty()) {
                appended.addAll(hunk.lines());
            } else if (at == ABSENT || (hunk.line() > 0 && hunk.line() != at + 1)) {
                return Optional.empty();
            } else {
                replace(at, hunk);
            }
        }
        if (!appended.isEmpty()) {
            replace(lines.size(), new Patch.Hunk("", appended, true));
        }
        return Optional.of(edits);
    }

    /** Where these lines next occur: exactly, or else but for the white space around them. */
    private int find(List<String> wanted, boolean atEnd) {
        int last = lines.size() - wanted.size();
        for (boolean exact : new boolean[] {true, false}) {
            for (int at = atEnd ? Math.max(cursor, last) : cursor; at <= last; at++) {
                int same = 0;
                while (same < wanted.size() && matches(lines.get(at + same), wanted.get(same), exact)) {
                    same++;
                }
                if (same == wanted.size()) {
                    return at;
                }
            }
        }
        return ABSENT;
    }

    private static boolean matches(String line, String wanted, boolean exact) {
        return exact ? line.equals(wanted) : line.strip().equals(wanted.strip());
    }

    private void replace(int at, Patch.Hunk hunk) {
        List<String> old = lines.subList(at, at + hunk.oldLines().size());
        if (lines.isEmpty()) {
            edits.add(new Edit.Write(path, Edit.text(hunk.newLines())));
        } else if (!old.equals(hunk.newLines())) {
            edits.add(unique(at, at + old.size(), asFound(hunk, old)));
        }
        old.clear();
        old.addAll(hunk.newLines());
        cursor = at + old.size();
    }

    /** The hunk's lines, with the file's own spelling of those that matched loosely. */
    private static List<String> asFound(Patch.Hunk hunk, List<String> old) {
        List<String> diff = new ArrayList<>();
        Iterator<String> found = old.iterator();
        for (String line : hunk.lines()) {
            String real = line.startsWith("+") ? line.substring(1) : found.next();
            if (real.equals(line.substring(1))) {
                diff.add(line);
            } else {
                diff.add("-" + real);
                if (line.startsWith(" ")) {
                    diff.add("+" + line.substring(1));
                }
            }
        }
        return diff;
    }

    /** Adds context, twice as much each time, until the old text occurs once. The whole file always does. */
    private Edit unique(int from, int to, List<String> diff) {
        String text = text();
        for (int margin = 0; ; margin = Math.max(1, margin * 2)) {
            int start = Math.max(0, from - margin);
            int end = Math.min(lines.size(), to + margin);
            String old = Edit.text(lines.subList(start, end));
            if (text.indexOf(old) == text.lastIndexOf(old)) {
                List<String> wider = context(start, from);
                wider.addAll(diff);
                wider.addAll(context(to, end));
                return new Edit.Replace(path, new Patch.Hunk("", wider, false, start + 1));
            }
        }
    }

    private List<String> context(int from, int to) {
        List<String> context = new ArrayList<>();
        for (String line : lines.subList(from, to)) {
            context.add(" " + line);
        }
        return context;
    }
}
