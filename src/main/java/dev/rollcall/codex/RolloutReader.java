package dev.rollcall.codex;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Reads the text of single records, from any of a thread's files. Not for several threads at once. */
public final class RolloutReader implements Closeable {
    private static final int LONGEST_SUMMARY = 256 << 10;

    interface Source extends Closeable {
        void read(long offset, byte[] into, int size) throws IOException;
    }

    private final Map<Path, Source> sources = new HashMap<>();

    /** The whole record, in bytes of its own. */
    public Json record(Entry entry) throws IOException {
        return Json.checked(read(entry, new byte[entry.length()]), 0, entry.length());
    }

    /** Puts the record's JSON at the start of the buffer, or of a larger one, and returns the one that it used. */
    public byte[] read(Entry entry, byte[] buffer) throws IOException {
        Source source = source(entry);
        int size = entry.length();
        // The repair of a garbled record takes a whole array.
        byte[] bytes = buffer.length < size || entry.garbled() ? new byte[size] : buffer;
        try {
            source.read(entry.offset(), bytes, size);
        } catch (EOFException shorter) {
            throw changed(entry);
        }
        if (entry.garbled()) {
            LineParser.replaceUnreadable(bytes);
        }
        if (entry.kind() != Kind.OTHER_ITEM && (bytes[0] != '{' || bytes[size - 1] != '}')) {
            throw changed(entry);
        }
        return bytes;
    }

    /** A record without the run of items inside it from {@code first} to {@code last}, which are not read. */
    public Json recordWithout(Entry entry, Entry first, Entry last) throws IOException {
        if (entry.garbled()) {
            Json record = record(entry);
            return record.replace(payload(entry, record).get("replacement_history"), Json.array());
        }
        long rest = last.offset() + last.length();
        byte[] head = new byte[(int) (first.offset() - entry.offset())];
        byte[] tail = new byte[(int) (entry.offset() + entry.length() - rest)];
        source(entry).read(entry.offset(), head, head.length);
        source(entry).read(rest, tail, tail.length);
        return Json.parse(
                ByteBuffer.allocate(head.length + tail.length)
                        .put(head)
                        .put(tail)
                        .array(),
                entry.file().toString());
    }

    /** A compaction's summary. Codex writes it ahead of the snapshot, whose many megabytes then need not be read. */
    public String summary(Entry compaction) throws IOException {
        if (compaction.length() > LONGEST_SUMMARY) {
            byte[] head = new byte[LONGEST_SUMMARY];
            source(compaction).read(compaction.offset(), head, head.length);
            String text = new String(head, ISO_8859_1);
            String before = text.substring(0, Math.max(0, text.indexOf(",\"replacement_history\":")));
            Json message = Json.tryParse((before + "}}").getBytes(ISO_8859_1))
                    .get("payload")
                    .get("message");
            if (message.isString()) {
                return message.text();
            }
        }
        return payload(compaction).get("message").text();
    }

    private Source source(Entry entry) throws IOException {
        Source source = sources.get(entry.file());
        if (source == null) {
            source = LineBlocks.isCompressed(entry.file())
                    ? new CompressedPages(entry.file())
                    : new PlainPages(entry.file());
            sources.put(entry.file(), source);
        }
        return source;
    }

    /** The item or event inside the record. */
    public Json payload(Entry entry) throws IOException {
        return payload(entry, record(entry));
    }

    public static Json payload(Entry entry, Json record) {
        return entry.bare() ? record : Envelope.of(record).payload();
    }

    private static Problem changed(Entry entry) {
        return Problem.failed("The file was rewritten while rollcall was reading it.")
                .at(entry.file(), entry.line())
                .next("Try again.");
    }

    @Override
    public void close() throws IOException {
        for (Source source : sources.values()) {
            source.close();
        }
        sources.clear();
    }
}
