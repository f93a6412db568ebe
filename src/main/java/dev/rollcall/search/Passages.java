package dev.rollcall.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/**
 * Passages packed in bytes, and a cursor that moves through them without building anything. A passage's body is its
 * text, or for an output the place of its record.
 */
final class Passages {
    private static final Place[] PLACES = Place.values();
    private static final Kind[] RECORDS = {Kind.OUTPUT, Kind.SHOWN_COMMAND, Kind.SHOWN_TOOL};

    // Where each field is in the head of a passage, and in the body of an output.
    private static final int PLACE = 4;
    private static final int FLAGS = 5;
    private static final int TURN = 6;
    private static final int STEP = 10;
    private static final int MILLIS = 14;
    private static final int HEAD = 22;
    private static final int OFFSET = HEAD;
    private static final int LENGTH = HEAD + 8;
    private static final int LINE = HEAD + 12;
    private static final int FILE = HEAD + 16;
    private static final int RECORD = HEAD + 20;
    private static final int OUTPUT_BODY = 21;

    private static final int BARE = 1;
    private static final int GARBLED = 2;
    private static final int VERBATIM = 4;
    private static final int PLAIN = 8;
    private static final int SPARE = 16;

    /** Where in a session a passage is. */
    record Position(int turn, int step, Instant at) implements Comparable<Position> {
        @Override
        public int compareTo(Position other) {
            return turn != other.turn ? turn - other.turn : step - other.step;
        }
    }

    /** Packs passages in the order of the session. */
    static final class Writer {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();

        /** Starts with those of the given passages that are in the first so many turns. */
        Writer(ByteBuffer earlier, int turns) {
            Passages passages = new Passages(earlier);
            while (passages.next() && passages.position().turn <= turns) {
                out.write(passages.bytes, passages.start, passages.end - passages.start);
            }
        }

        void text(Position position, Place place, String text) {
            text(position, place, text, 0);
        }

        void spareText(Position position, Place place, String text) {
            text(position, place, text, SPARE);
        }

        private void text(Position position, Place place, String text, int flags) {
            byte[] body = Letters.seen(text).getBytes(UTF_8);
            if (body.length > 0) {
                add(position, place, flags | (RawText.isPlain(body, body.length, false) ? PLAIN : 0), body);
            }
        }

        /** Adds an output, which is in the session's file of this index. A shell's is {@code verbatim}. */
        void output(Position position, Entry record, int file, boolean plain, boolean verbatim) {
            int flags = (record.bare() ? BARE : 0)
                    | (record.garbled() ? GARBLED : 0)
                    | (verbatim ? VERBATIM : 0)
                    | (plain ? PLAIN : 0)
                    | (record.kind() == Kind.OUTPUT ? SPARE : 0);
            ByteBuffer body = ByteBuffer.allocate(OUTPUT_BODY)
                    .putLong(record.offset())
                    .putInt(record.length())
                    .putInt(record.line())
                    .putInt(file)
                    .put((byte) Arrays.asList(RECORDS).indexOf(record.kind()));
            add(position, Place.OUTPUT, flags, body.array());
        }

        private void add(Position position, Place place, int flags, byte[] body) {
            ByteBuffer head = ByteBuffer.allocate(HEAD)
                    .putInt(body.length)
                    .put((byte) Arrays.asList(PLACES).indexOf(place))
                    .put((byte) flags)
                    .putInt(position.turn)
                    .putInt(position.step)
                    .putLong(position.at.toEpochMilli());
            out.writeBytes(head.array());
            out.writeBytes(body);
        }

        ByteBuffer bytes() {
            return ByteBuffer.wrap(out.toByteArray());
        }
    }

    private final byte[] bytes;
    private final ByteBuffer fields;
    private int start;
    private int end;

    Passages(ByteBuffer packed) {
        bytes = packed.array();
        end = packed.arrayOffset();
        fields = ByteBuffer.wrap(bytes, 0, end + packed.remaining());
    }

    boolean next() {
        start = end;
        if (start == fields.limit()) {
            return false;
        }
        end = start + HEAD + fields.getInt(start);
        return true;
    }

    Place place() {
        return PLACES[bytes[start + PLACE]];
    }

    long millis() {
        return fields.getLong(start + MILLIS);
    }

    Position position() {
        return new Position(fields.getInt(start + TURN), fields.getInt(start + STEP), Instant.ofEpochMilli(millis()));
    }

    /** Whether its text, or an output's record, is {@link RawText#isPlain}. */
    boolean isPlain() {
        return has(PLAIN);
    }

    /** Whether it is another record of its step, and so counts only if nothing else in the step has matched. */
    boolean isSpare() {
        return has(SPARE);
    }

    boolean textMayMatch(Query query) {
        return !isPlain() || query.mayBeIn(bytes, start + HEAD, end);
    }

    String text() {
        return new String(bytes, start + HEAD, end - start - HEAD, UTF_8);
    }

    /** An output's record, given the session's files. */
    Entry record(List<Path> files) {
        return new Entry(
                files.get(fields.getInt(start + FILE)),
                fields.getLong(start + OFFSET),
                fields.getInt(start + LENGTH),
                fields.getInt(start + LINE),
                -1,
                0,
                RECORDS[bytes[start + RECORD]],
                has(BARE),
                has(GARBLED));
    }

    boolean isVerbatim() {
        return has(VERBATIM);
    }

    private boolean has(int flag) {
        return (bytes[start + FLAGS] & flag) != 0;
    }
}
