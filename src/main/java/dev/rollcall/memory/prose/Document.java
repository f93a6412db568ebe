package dev.rollcall.memory.prose;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.text.Tokens;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Markdown file as lines that give back its exact bytes: byte order mark, line endings and bad UTF-8 included. */
public final class Document {
    public static final Document EMPTY = of(new byte[0]);

    private static final int MARK_BYTES = 3;

    private final byte[] bytes;
    private int @Nullable [] starts;
    private @Nullable List<Line> lines;
    private @Nullable Section outline;
    private int tokens = -1;

    private Document(byte[] bytes) {
        this.bytes = bytes;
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
        return new String(bytes, firstByte(), bytes.length - firstByte(), UTF_8);
    }

    private int firstByte() {
        return hasByteOrderMark() ? MARK_BYTES : 0;
    }

    public synchronized int tokens() {
        if (tokens < 0) {
            tokens = Tokens.ofUtf8(bytes, firstByte(), bytes.length);
        }
        return tokens;
    }

    /** Where the line after the one at this offset starts. As in CommonMark, a line ends in LF, CRLF or CR. */
    private int nextLine(int offset) {
        byte[] content = bytes;
        int at = offset;
        while (at < content.length && content[at] != '\n' && content[at] != '\r') {
            at++;
        }
        boolean pair = at + 1 < content.length && content[at] == '\r' && content[at + 1] == '\n';
        return Math.min(content.length, at + (pair ? 2 : 1));
    }

    private synchronized int[] starts() {
        if (starts == null) {
            int[] found = new int[64];
            int count = 0;
            for (int at = firstByte(); at < bytes.length; at = nextLine(at)) {
                found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
                found[count++] = at;
            }
            starts = Arrays.copyOf(found, count + 1);
            starts[count] = bytes.length;
        }
        return starts;
    }

    public int lineCount() {
        return starts().length - 1;
    }

    /** The offset at which a line starts, or for the number of lines, the size of the file. */
    public int start(int index) {
        return starts()[index];
    }

    /** The offset of a line's ending. */
    int end(int index) {
        int start = start(index);
        int end = start(index + 1);
        while (end > start && (bytes[end - 1] == '\n' || bytes[end - 1] == '\r')) {
            end--;
        }
        return end;
    }

    /** The line break that the file uses. */
    public String newline() {
        int end = lineCount() == 0 ? bytes.length : end(0);
        return end == bytes.length ? "\n" : new String(bytes, end, start(1) - end, UTF_8);
    }

    public synchronized List<Line> lines() {
        if (lines == null) {
            Line[] all = new Line[lineCount()];
            Arrays.setAll(all, this::line);
            lines = List.of(all);
        }
        return lines;
    }

    /** One line. Unlike {@link #lines}, this leaves the others undecoded. */
    public synchronized Line line(int index) {
        if (lines != null) {
            return lines.get(index);
        }
        int from = start(index);
        int to = end(index);
        String source = new String(bytes, from, to - from, UTF_8);
        if (source.length() == to - from && source.indexOf(0xFFFD) < 0) {
            return new Line(index, source, source);
        }
        source = Lossless.decode(bytes, from, to);
        return new Line(index, source, Line.plain(source));
    }

    public boolean hasByteOrderMark() {
        return bytes.length >= MARK_BYTES
                && bytes[0] == (byte) 0xEF
                && bytes[1] == (byte) 0xBB
                && bytes[2] == (byte) 0xBF;
    }

    /** Whether it starts as UTF-16 does: with that byte order mark, or with a NUL in its first character. */
    public boolean isUtf16() {
        return bytes.length >= 2 && (bytes[0] == 0 || bytes[1] == 0 || (bytes[0] & bytes[1] & 0xFE) == 0xFE);
    }

    /** The first line that is not valid UTF-8. */
    public Optional<Line> invalidLine() {
        for (Line line : lines()) {
            if (!line.source().equals(line.text()) && !Lossless.isValid(line.source())) {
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
