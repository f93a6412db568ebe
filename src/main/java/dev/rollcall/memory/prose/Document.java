package dev.rollcall.memory.prose;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.text.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Markdown file as lines that give back its exact bytes: byte order mark, line endings and bad UTF-8 included. */
public final class Document {
    public static final Document EMPTY = of(new byte[0]);

    private static final int MARK_BYTES = 3;

    private final byte[] bytes;
    private @Nullable List<Line> lines;
    private @Nullable Section outline;
    private int tokens = -1;

    private Document(byte[] bytes) {
        this.bytes = bytes;
    }

    private List<Line> split() {
        List<Line> split = new ArrayList<>();
        String octets = new String(bytes, ISO_8859_1);
        int from = hasByteOrderMark() ? MARK_BYTES : 0;
        while (from < bytes.length) {
            int feed = octets.indexOf('\n', from);
            String ending = feed < 0 ? "" : feed > from && bytes[feed - 1] == '\r' ? "\r\n" : "\n";
            int next = feed < 0 ? bytes.length : feed + 1;
            split.add(new Line(split.size(), Lossless.decode(bytes, from, next - ending.length()), ending));
            from = next;
        }
        return Collections.unmodifiableList(split);
    }

    public static Document of(byte[] bytes) {
        return new Document(bytes);
    }

    public static Document of(String text) {
        return of(Lossless.encode(text));
    }

    /** The file's content, which must not be changed. */
    public byte[] bytes() {
        return bytes;
    }

    /** The whole text for people to read. */
    public String text() {
        int from = hasByteOrderMark() ? MARK_BYTES : 0;
        return new String(bytes, from, bytes.length - from, UTF_8);
    }

    public synchronized int tokens() {
        if (tokens < 0) {
            tokens = Tokens.of(text());
        }
        return tokens;
    }

    public synchronized List<Line> lines() {
        if (lines == null) {
            lines = split();
        }
        return lines;
    }

    public Line line(int index) {
        return lines().get(index);
    }

    public boolean hasByteOrderMark() {
        return bytes.length >= MARK_BYTES
                && bytes[0] == (byte) 0xEF
                && bytes[1] == (byte) 0xBB
                && bytes[2] == (byte) 0xBF;
    }

    /** The first line that is not valid UTF-8. */
    public Optional<Line> invalidLine() {
        if (text().indexOf(0xFFFD) < 0) {
            return Optional.empty();
        }
        for (Line line : lines()) {
            if (!Lossless.isValid(line.source())) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    /** The whole file as a section, which holds those of its headings. */
    public synchronized Section outline() {
        if (outline == null) {
            outline = Section.parse(lines());
        }
        return outline;
    }

    public Draft edit() {
        return new Draft(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document document && Arrays.equals(bytes, document.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
