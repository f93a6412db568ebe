package dev.rollcall.tui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.text.Caseless;
import dev.rollcall.text.Cells;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;

/** One line of text in styles. Immutable; any text may be added, and is cleaned. */
public record Styled(List<Span> spans) {
    public static final Styled EMPTY = new Styled(List.of());

    private static final String TAB = "    ";

    private static final String DOTS = "...";
    private static final int LABEL_BYTES = 66;

    public record Span(String text, Style style) {}

    public static Styled of(String text) {
        return EMPTY.add(text);
    }

    public static Styled of(String text, Style style) {
        return EMPTY.add(text, style);
    }

    /** One for each line of the text. */
    public static List<Styled> lines(String text, Style style) {
        List<Styled> lines = new ArrayList<>();
        for (String line : text.stripTrailing().split("\n", -1)) {
            lines.add(of(line, style));
        }
        return lines;
    }

    /** The lines of a unified diff or a Codex patch, coloured. */
    public static List<Styled> diff(String text) {
        List<Styled> lines = new ArrayList<>();
        for (String line : text.stripTrailing().split("\n", -1)) {
            boolean file = line.startsWith("+++ ") || line.startsWith("--- ") || line.startsWith("*** ");
            Style change = line.startsWith("+") ? Style.GOOD : line.startsWith("-") ? Style.BAD : Style.PLAIN;
            lines.add(of(line, file ? Style.STRONG : line.startsWith("@@") ? Style.ACCENT : change));
        }
        return lines;
    }

    public Styled add(String text) {
        return add(text, Style.PLAIN);
    }

    public Styled add(String text, Style style) {
        return add(
                new Styled(List.of(new Span(Cells.clean(text).replace("\t", TAB).replace('\n', ' '), style))));
    }

    public Styled add(Styled more) {
        List<Span> all = new ArrayList<>(spans);
        all.addAll(more.spans);
        return new Styled(all);
    }

    /** Adds a column of so many cells, aligned left, and a space. */
    public Styled left(String text, int cells, Style style) {
        String cut = Cells.cut(text, cells);
        return add(cut, style).add(" ".repeat(Math.max(0, cells - Cells.width(cut)) + 1));
    }

    /** Adds a column of so many cells, aligned right, and a space. */
    public Styled right(String text, int cells, Style style) {
        String cut = Cells.cut(text, cells);
        return add(" ".repeat(Math.max(0, cells - Cells.width(cut))))
                .add(cut, style)
                .add(" ");
    }

    /** Adds as much of the text as keeps the line within so many cells. */
    public Styled rest(String text, int lineCells, Style style) {
        return add(Cells.cut(text, Math.max(0, lineCells - width())), style);
    }

    /** The same for text that each move of the cursor sends, which is kept short for the sake of slow links. */
    public Styled label(String text, int lineCells, Style style) {
        return add(of(Cells.cut(text, Math.max(0, lineCells - width())), style).within(LABEL_BYTES));
    }

    /** Cut to so many bytes of UTF-8, ending in dots if it was longer. */
    public Styled within(int bytes) {
        CharBuffer text = CharBuffer.wrap(text());
        CharsetEncoder encoder = UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);
        if (text.length() <= bytes / 3
                || !encoder.encode(text, ByteBuffer.allocate(bytes), true).isOverflow()) {
            return this;
        }
        encoder.reset().encode(text.rewind(), ByteBuffer.allocate(bytes - DOTS.length()), true);
        return slice(0, text.position()).add(DOTS, spans.getLast().style);
    }

    /** Adds a gauge of so many cells. */
    public Styled bar(long part, long whole, int cells, Style style) {
        int filled = whole <= 0 ? 0 : (int) Math.min(cells, Math.round((double) part * cells / (double) whole));
        return add("█".repeat(filled), style).add("░".repeat(cells - filled), Style.FAINT);
    }

    public boolean has(Style style) {
        for (Span span : spans) {
            if (span.style == style) {
                return true;
            }
        }
        return false;
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        for (Span span : spans) {
            text.append(span.text);
        }
        return text.toString();
    }

    public int width() {
        return Cells.width(text());
    }

    /** The characters from one index of {@link #text} up to another. */
    public Styled slice(int from, int to) {
        List<Span> kept = new ArrayList<>();
        int start = 0;
        for (Span span : spans) {
            int end = start + span.text.length();
            if (start < to && end > from) {
                kept.add(new Span(
                        span.text.substring(Math.max(from, start) - start, Math.min(to, end) - start), span.style));
            }
            start = end;
        }
        return new Styled(kept);
    }

    /** With each occurrence of the words, in any letter case, marked as a match. */
    public Styled highlight(String words) {
        String text = text();
        List<Span> marked = new ArrayList<>();
        int done = 0;
        for (int at = Caseless.find(text, words, 0); at >= 0; at = Caseless.find(text, words, done)) {
            marked.addAll(slice(done, at).spans);
            done = at + words.length();
            marked.add(new Span(text.substring(at, done), Style.MATCH));
        }
        return new Styled(marked).add(slice(done, text.length()));
    }

    /** Breaks the line into rows of at most so many cells, between words where it can, keeping its indent. */
    public List<Styled> wrap(int cells) {
        String text = text();
        int indent = Math.min(text.length() - text.stripLeading().length(), cells / 2);
        List<Styled> rows = new ArrayList<>();
        int start = 0;
        do {
            int margin = start == 0 ? 0 : indent;
            int end = endOfRow(text, start, cells - margin);
            rows.add(margin == 0 ? slice(start, end) : of(" ".repeat(margin)).add(slice(start, end)));
            start = end < text.length() && text.charAt(end) == ' ' ? end + 1 : end;
        } while (start < text.length());
        return rows;
    }

    private static int endOfRow(String text, int start, int cells) {
        int used = 0;
        int wordEnd = -1;
        for (int i = start; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            wordEnd = text.charAt(i) == ' ' && used > cells / 2 ? i : wordEnd;
            used += Cells.width(text.codePointAt(i));
            if (used > cells && i > start) {
                return wordEnd > start ? wordEnd : i;
            }
        }
        return text.length();
    }
}
