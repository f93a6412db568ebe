package dev.rollcall.search;

import dev.rollcall.text.Caseless;
import dev.rollcall.text.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words and quoted phrases that a text must all hold, in any order and letter case. Nothing else is syntax. */
public final class Query {
    private static final int BEFORE = 40;
    private static final int AFTER = 120;

    /** Where a term is in a text. */
    public record Span(int from, int to) {}

    private final List<String> terms = new ArrayList<>();
    private final Probe[] probes;

    /** Reads a query as it was typed. Any text is a valid one. */
    public Query(String typed) {
        String text = Letters.fold(Letters.seen(typed));
        for (int at = 0; at < text.length(); at++) {
            if (!Character.isWhitespace(text.charAt(at))) {
                at = readTerm(text, at);
            }
        }
        probes = new Probe[terms.size()];
        for (int i = 0; i < probes.length; i++) {
            probes[i] = new Probe(terms.get(i));
        }
        Arrays.sort(probes, (a, b) -> b.length() - a.length());
    }

    /** A quotation mark opens a phrase only at the start of a word, and closes it only at the end of one. */
    private int readTerm(String text, int start) {
        int end = start + 1;
        if (text.charAt(start) == '"') {
            while (end < text.length() && !(text.charAt(end) == '"' && endsWord(text, end + 1))) {
                end++;
            }
            if (end < text.length() && end > start + 1) {
                terms.add(text.substring(start + 1, end));
                return end;
            }
        }
        end = start + 1;
        while (!endsWord(text, end)) {
            end++;
        }
        terms.add(text.substring(start, end));
        return end;
    }

    private static boolean endsWord(String text, int at) {
        return at == text.length() || Character.isWhitespace(text.charAt(at));
    }

    public boolean isEmpty() {
        return terms.isEmpty();
    }

    /** Its words and phrases, in lower case. */
    public List<String> terms() {
        return List.copyOf(terms);
    }

    /** Each stretch of a snippet that is one or more terms, in order. */
    public List<Span> spans(String snippet) {

        BitSet marked = new BitSet();
        for (String term : terms) {
            String shown = Cells.line(term);
            for (int at = -1; !shown.isEmpty() && (at = Caseless.find(snippet, shown, at + 1)) >= 0; ) {
                marked.set(at, at + shown.length());
            }
        }
        List<Span> spans = new ArrayList<>();
        for (int at = marked.nextSetBit(0); at >= 0; at = marked.nextSetBit(marked.nextClearBit(at))) {
            spans.add(new Span(at, marked.nextClearBit(at)));
        }
        return spans;
    }

    /** False only if these bytes, which must be {@link RawText#isPlain}, do not match. */
    boolean mayBeIn(byte[] bytes, int from, int to) {
        for (Probe probe : probes) {
            if (!probe.mayBeIn(bytes, from, to)) {
                return false;
            }
        }
        return true;
    }

    /** One line around the first term in text as it was {@link Letters#seen}; null if the text lacks any term. */
    @Nullable
    String snippet(String text) {
        int first = Integer.MAX_VALUE;
        int length = 0;
        for (String term : terms) {
            int at = Caseless.find(text, term, 0);
            if (at < 0) {
                return null;
            }
            length = at < first ? term.length() : length;
            first = Math.min(first, at);
        }
        int from = whole(text, Math.max(0, first - BEFORE));
        int to = whole(text, Math.min(text.length(), first + length + AFTER));
        return (from > 0 ? "..." : "") + Cells.line(text.substring(from, to)) + (to < text.length() ? "..." : "");
    }

    private static int whole(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }
}
