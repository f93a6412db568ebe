package dev.rollcall.disk;

import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.List;

/**
 * Bytes on disk by what they are spent on. A compressed file's bytes are shared out as its content is.
 *
 * @param repeatedSnapshots the copies of the history that compactions write, with the images in them
 * @param toolOutput the model's copy and the screen's
 * @param bookkeeping instructions, settings, token counts, and lines that cannot be read
 * @param conversation prompts, answers, commands and patches
 */
public record Causes(
        long repeatedSnapshots, long images, long toolOutput, long reasoning, long bookkeeping, long conversation) {
    public static final Causes NONE = new Causes(0, 0, 0, 0, 0, 0);

    /** One cause, by the name that users see. */
    public record Share(String label, long bytes) {}

    static Causes ofBookkeeping(long bytes) {
        return new Causes(0, 0, 0, 0, bytes, 0);
    }

    Causes plus(Causes other) {
        return new Causes(
                repeatedSnapshots + other.repeatedSnapshots,
                images + other.images,
                toolOutput + other.toolOutput,
                reasoning + other.reasoning,
                bookkeeping + other.bookkeeping,
                conversation + other.conversation);
    }

    /** The same shares of a file of this size, whose content has the given length. What is left over is bookkeeping. */
    Causes fittedTo(long size, long content) {
        double scale = (double) size / (double) Math.max(1, Math.max(content, total()));
        Causes scaled = new Causes(
                (long) (repeatedSnapshots * scale),
                (long) (images * scale),
                (long) (toolOutput * scale),
                (long) (reasoning * scale),
                0,
                (long) (conversation * scale));
        return scaled.plus(ofBookkeeping(size - scaled.total()));
    }

    public long total() {
        return repeatedSnapshots + images + toolOutput + reasoning + bookkeeping + conversation;
    }

    /** All six, largest first. */
    public List<Share> shares() {
        List<Share> shares = new ArrayList<>(List.of(
                new Share("repeated snapshots", repeatedSnapshots),
                new Share("images", images),
                new Share("tool output", toolOutput),
                new Share("reasoning", reasoning),
                new Share("bookkeeping", bookkeeping),
                new Share("conversation", conversation)));
        shares.sort((a, b) -> Long.compare(b.bytes, a.bytes));
        return shares;
    }

    /** Such as "tool output 67%". */
    public String largest() {
        Share largest = shares().getFirst();
        return largest.bytes == 0 ? "" : largest.label + " " + Units.percent(largest.bytes, total()) + "%";
    }
}
