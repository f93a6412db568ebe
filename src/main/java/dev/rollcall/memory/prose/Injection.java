package dev.rollcall.memory.prose;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What Codex puts into a new thread from {@code memory_summary.md}: the trimmed file, or past the cap its first and
 * last 5,000 bytes, or nothing at all if it is not valid UTF-8.
 *
 * @param bytes the size that counts against the cap
 * @param tokens the cost of the injected text
 * @param invalidLine the first line that is not valid UTF-8, or 0
 * @param dropped the lines that Codex cuts out, in whole or in part
 */
public record Injection(
        int bytes, int cap, int tokens, int droppedBytes, int invalidLine, List<Dropped> dropped, String text) {
    public static final int CAP = 10_000;
    public static final int HEAD = CAP / 2;

    /** A line that the model never sees whole. */
    public record Dropped(int line, boolean partly, String text) {}

    public static Injection of(Document summary) {
        String whole = new String(summary.bytes(), UTF_8);
        byte[] trimmed = whole.strip().getBytes(UTF_8);
        Optional<Line> invalid = summary.invalidLine();
        if (invalid.isPresent()) {
            int size = summary.bytes().length;
            return new Injection(size, CAP, 0, size, invalid.get().number(), List.of(), "");
        }
        if (trimmed.length <= CAP) {
            return new Injection(trimmed.length, CAP, Tokens.of(whole.strip()), 0, 0, List.of(), whole.strip());
        }
        int head = boundary(trimmed, HEAD, -1);
        int tail = boundary(trimmed, trimmed.length - HEAD, 1);
        String text = new String(trimmed, 0, head, UTF_8) + "…" + (trimmed.length - CAP + 3) / 4 + " tokens truncated…"
                + new String(trimmed, tail, trimmed.length - tail, UTF_8);
        int lead = summary.bytes().length - whole.stripLeading().getBytes(UTF_8).length;
        return new Injection(
                trimmed.length, CAP, Tokens.of(text), tail - head, 0, between(summary, lead + head, lead + tail), text);
    }

    private static int boundary(byte[] text, int from, int step) {
        int at = from;
        while ((text[at] & 0xC0) == 0x80) {
            at += step;
        }
        return at;
    }

    private static List<Dropped> between(Document summary, int from, int to) {
        List<Dropped> dropped = new ArrayList<>();
        for (Line line : summary.lines()) {
            int start = summary.start(line.index());
            int end = summary.end(line.index());
            if (end > from && start < to && !line.isBlank()) {
                dropped.add(new Dropped(line.number(), start < from || end > to, line.text()));
            }
        }
        return dropped;
    }

    /** Whether the model sees all of these lines, which follow each other. */
    public boolean shows(List<Line> lines) {
        for (Dropped cut : dropped) {
            if (cut.line() >= lines.getFirst().number()
                    && cut.line() <= lines.getLast().number()) {
                return false;
            }
        }
        return invalidLine == 0;
    }
}
