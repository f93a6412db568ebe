package dev.rollcall.disk;

import dev.rollcall.session.Summary;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import java.util.List;

/** A thread that a change reaches. */
public record Affected(String threadId, String shortId, String title, long bytes) {
    static Affected of(Summary thread) {
        return new Affected(thread.threadId(), thread.shortId(), thread.title(), thread.diskBytes());
    }

    static List<Affected> all(List<Summary> threads) {
        return threads.stream().map(Affected::of).toList();
    }

    /** Such as "019cb95c  48M  Fix the retry". Not yet cleaned for a terminal. */
    public String line() {
        return shortId + "  " + Cells.padLeft(Units.bytes(bytes), 4) + "  " + Cells.cut(title, 50);
    }
}
