package dev.rollcall.convert;

import dev.rollcall.json.Json;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Decides, in one pass, where the compaction boundary goes. It holds the newest messages that fit the budget; each one
 * that they push out is written ahead of the boundary and added to the summary.
 */
final class Window {
    /** The part of the budget that recent messages must leave to a summary that needs it. */
    private static final int SUMMARY_SHARE = 4;

    /**
     * What the model receives on resume.
     *
     * @param summarizedPrompts how many prompts a summary stands in for
     */
    record Sent(long tokens, int summarizedPrompts) {}

    private record Held(Message message, Size size) {}

    private final RecordWriter writer;
    private final Digest summary;
    private final long budget;
    private final Deque<Held> held = new ArrayDeque<>();
    private Size size = Size.NONE;
    private long tokensBefore;
    private int summarized;
    private int summarizedPrompts;
    private Instant lastTime = Instant.EPOCH;

    Window(RecordWriter writer, Digest summary, long budget) {
        this.writer = writer;
        this.summary = summary;
        this.budget = budget;
    }

    /** Takes the next message. One that a compaction is known to follow need not be held. */
    void add(Message message, boolean compactedLater) throws IOException {
        hold(message, Size.atLeast(message));
        shrinkTo(compactedLater ? -1 : budget);
    }

    /** Puts all that came so far ahead of the boundary, as Codex did. Its summary is empty if it was encrypted. */
    void compact(String codexSummary) throws IOException {
        shrinkTo(-1);
        summary.addFromCodex(codexSummary);
    }

    /** The tokens of all messages so far, roughly. */
    long tokensSeen() {
        return tokensBefore + size.tokens();
    }

    /** Writes the boundary and the summary, if there is need, and the messages that are held. */
    Sent finish(Instant end) throws IOException {
        Message closing = new Message.Answer(end, Json.of("(The Codex session ends here.)"));
        long room = budget - Size.of(closing).tokens();
        size = Size.NONE;
        for (int left = held.size(); left > 0; left--) {
            Message message = held.removeFirst().message();
            hold(message, Size.of(message));
        }
        shrinkTo(room);
        long tokens = 0;
        if (summarized > 0 || summary.hasCodexSummary()) {
            // Making room adds to the summary, which may then need more room.
            int before;
            do {
                before = summarized;
                shrinkTo(room - summary.tokensUpTo(room / SUMMARY_SHARE));
            } while (summarized > before);
            Instant at = summarized > 0 || held.isEmpty()
                    ? lastTime
                    : held.getFirst().message().time();
            Message.Prompt text = summary.within(room - size.tokens(), at);
            tokens = Size.of(text).tokens();
            writer.boundary(at, tokensBefore);
            writer.write(text);
        }
        // After anything but an answer, Claude Code would add a reply of its own.
        if (held.isEmpty() || !(held.getLast().message() instanceof Message.Answer)) {
            hold(closing, Size.of(closing));
        }
        for (Held recent : held) {
            writer.write(recent.message());
        }
        return new Sent(tokens + size.tokens(), summarizedPrompts);
    }

    private void hold(Message message, Size itsSize) {
        held.addLast(new Held(message, itsSize));
        size = size.plus(itsSize);
    }

    private void shrinkTo(long tokens) throws IOException {
        while (!held.isEmpty() && !size.fits(tokens)) {
            Held oldest = held.removeFirst();
            size = size.minus(oldest.size());
            tokensBefore += oldest.size().tokens();
            lastTime = oldest.message().time();
            summarized++;
            summarizedPrompts +=
                    oldest.message() instanceof Message.Prompt prompt && prompt.sender() == Message.Sender.USER ? 1 : 0;
            summary.add(oldest.message());
            writer.writeEarly(oldest.message());
        }
    }
}
