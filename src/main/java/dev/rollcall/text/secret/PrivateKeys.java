package dev.rollcall.text.secret;

import java.util.List;

/** PEM, OpenSSH and PGP private keys, also when output was cut and only their head or tail is left. */
final class PrivateKeys {
    private static final String LABEL = "PRIVATE KEY";
    private static final int LONGEST_MARKER = 48;
    /** Room between two lines of a key for a diff marker, a file name and line number, or PEM headers. */
    private static final int LONGEST_GAP = 120;

    private static final int SHORTEST_LINE = 16;

    private PrivateKeys() {}

    static void find(String text, List<Secret> found) {
        int floor = 0;
        int begin = -1;
        for (int at = text.indexOf(LABEL); at >= 0; at = text.indexOf(LABEL, floor)) {
            int end = markerEnd(text, at + LABEL.length());
            int opening = markerStart(text, "BEGIN ", floor, at);
            int closing = markerStart(text, "END ", floor, at);
            if (closing >= 0) {
                if (begin >= 0 && isBody(text, floor, closing)) {
                    found.add(new Secret(SecretKind.PRIVATE_KEY, begin, end));
                } else {
                    int start = bodyEdge(text, closing - 1, floor - 1, -1) + 1;
                    if (start < closing) {
                        found.add(new Secret(SecretKind.PRIVATE_KEY, start, end));
                    }
                }
            } else if (opening >= 0) {
                int next = text.indexOf(LABEL, end);
                int bodyEnd = bodyEdge(text, end, next < 0 ? text.length() : next, 1);
                if (bodyEnd > end) {
                    found.add(new Secret(SecretKind.PRIVATE_KEY, opening, bodyEnd));
                }
            }
            begin = closing >= 0 ? -1 : opening;
            floor = end;
        }
    }

    private static int markerStart(String text, String word, int floor, int label) {
        int from = Math.max(floor, label - LONGEST_MARKER);
        int index = text.substring(from, label).lastIndexOf(word);
        if (index < 0) {
            return -1;
        }
        int start = from + index;
        while (start > from && text.charAt(start - 1) == '-') {
            start--;
        }
        return start;
    }

    private static int markerEnd(String text, int at) {
        int end = text.startsWith(" BLOCK", at) ? at + " BLOCK".length() : at;
        return text.startsWith("-----", end) ? end + 5 : end;
    }

    /** Code that merely names both markers has neither a line of Base64 nor only Base64 between them. */
    private static boolean isBody(String text, int from, int to) {
        boolean any = false;
        boolean only = true;
        for (int at = from; at < to && only; at++) {
            any |= isBase64(text.charAt(at));
            only = isBase64(text.charAt(at)) || Character.isWhitespace(text.charAt(at));
        }
        return (any && only) || bodyEdge(text, from, to, 1) > from;
    }

    /** Walks from {@code from} towards {@code limit} and returns the index just past the last line of Base64. */
    private static int bodyEdge(String text, int from, int limit, int step) {
        int edge = from;
        int at = from;
        while (at != limit && Math.abs(at - edge) <= LONGEST_GAP) {
            int start = at;
            while (at != limit && isBase64(text.charAt(at))) {
                at += step;
            }
            if (at == start) {
                at += step;
            } else if (isKeyLine(step > 0 ? text.substring(start, at) : text.substring(at + 1, start + 1))) {
                edge = at;
            }
        }
        return edge;
    }

    private static boolean isKeyLine(String run) {
        return run.length() >= SHORTEST_LINE ? run.length() >= 60 || !Words.isWordy(run) : isPadded(run);
    }

    private static boolean isPadded(String run) {
        return run.length() % 4 == 0 && run.endsWith("=") && !Words.isWordy(run);
    }

    private static boolean isBase64(char c) {
        return Words.isLetterOrDigit(c) || c == '+' || c == '/' || c == '=';
    }
}
