package dev.rollcall.json;

import org.jspecify.annotations.Nullable;

/**
 * Bytes that are known to be JSON, shared by the views of its values. Each look-up passes over the members before the
 * one that it wants, so the ends of long strings are remembered.
 */
final class Document {
    private static final int LONG_STRING = 256;

    /** Immutable, so that threads can share a document. One of them may lose what another has found. */
    private record Known(
            int start, int end, int count, @Nullable Known earlier) {}

    /** More would take longer to look through than to find again. */
    private static final int MOST_KNOWN = 16;

    final byte[] bytes;
    final int limit;
    private @Nullable Known known;

    Document(byte[] bytes, int limit) {
        this.bytes = bytes;
        this.limit = limit;
    }

    /** The index after the value that starts here. */
    int end(int start) {
        byte[] json = bytes;
        int at = start;
        if (json[at] == '"') {
            return endOfString(at);
        }
        if (json[at] != '{' && json[at] != '[') {
            return Syntax.end(json, at, limit);
        }
        for (int depth = 0; at < limit; ) {
            byte next = json[at];
            at = next == '"' ? endOfString(at) : at + 1;
            if (next == '{' || next == '[') {
                depth++;
            } else if ((next == '}' || next == ']') && --depth == 0) {
                break;
            }
        }
        return at;
    }

    private int endOfString(int start) {
        Known newest = known;
        // They are found from left to right, so the look can stop at the first that lies before this one.
        for (Known each = newest; each != null && each.start >= start; each = each.earlier) {
            if (each.start == start) {
                return each.end;
            }
        }
        int end = Syntax.string(bytes, start + 1, limit);
        if (end - start >= LONG_STRING && (newest == null || (newest.start < start && newest.count < MOST_KNOWN))) {
            known = new Known(start, end, newest == null ? 1 : newest.count + 1, newest);
        }
        return end;
    }
}
