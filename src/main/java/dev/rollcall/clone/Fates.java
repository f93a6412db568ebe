package dev.rollcall.clone;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.config.Settings;
import dev.rollcall.session.Category;
import dev.rollcall.session.Session;
import dev.rollcall.session.Shares;
import dev.rollcall.session.Turn;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What becomes of each record that the plan does not speak of: the screen's, the bookkeeping, and all before the compaction. */
final class Fates {
    private static final int CUT_SCREEN_BYTES = 700;
    private static final int ENVELOPE_BYTES = 90;

    /** What is done with a record. */
    enum Fate {
        KEEP,
        /** A prompt or answer that the model no longer receives: kept without its images and its id. */
        PLAIN,
        /** The screen's record of a call that is shortened. */
        SHORT,
        /** The screen's record of a call that is masked. */
        MASKED,
        DROP
    }

    private final Plan plan;
    private final Session session;
    private final Trim trim;
    private final int compaction;
    private final int contextFrom;
    private final @Nullable Entry lastContext;
    private final List<String> preserved;
    private final Map<Entry, Fate> shown = new HashMap<>();

    Fates(Plan plan, Settings settings) throws IOException {
        this.plan = plan;
        session = plan.editor.history.session;
        trim = plan.trim;
        compaction = plan.editor.history.compaction;
        lastContext = session.last(Kind.TURN_CONTEXT);
        preserved = settings.eventPreserveList();
        int from = 0;
        for (Turn turn : session.turns()) {
            from = turn.from() <= compaction ? turn.from() : from;
        }
        contextFrom = from;
        for (Item item : plan.items) {
            for (Entry entry : item.shown) {
                boolean cut = plan.keeps(item) && plan.isCut(item);
                Fate fate = !plan.keeps(item) || (cut && entry.kind() == Kind.SHOWN_TOOL)
                        ? Fate.DROP
                        : !cut ? Fate.KEEP : plan.form(item) == Form.MASKED ? Fate.MASKED : Fate.SHORT;
                shown.put(entry, fate);
            }
        }
    }

    /** Whether the user's {@code eventPreserveList} asks for an event that would otherwise go. */
    boolean isPreserved(Entry entry, int turn, RolloutReader reader) throws IOException {
        return !preserved.isEmpty()
                && entry.kind().isEvent()
                && !trim.dropped().contains(turn)
                && preserved.contains(reader.payload(entry).get("type").text());
    }

    /** The fate of the record at this index, in this turn. The header and the compaction are the writer's own. */
    Fate of(int index, int turn) {
        Entry entry = session.entries().get(index);
        Kind kind = entry.kind();
        boolean dropped = trim.dropped().contains(turn);
        boolean whole = !dropped
                && !trim.portable()
                && (trim.tools() == Trim.Tools.KEEP || trim.pinned().contains(turn));
        if (kind.isItem()) {
            if (dropped || index > compaction) {
                return Fate.DROP;
            }
            boolean untouched = whole && trim.tools() == Trim.Tools.KEEP && trim.reasoning() == Trim.Reasoning.KEEP;
            boolean talk = Category.of(kind) == Category.MESSAGES || (kind == Kind.OTHER_ITEM && !trim.portable());
            return untouched ? Fate.KEEP : talk || (whole && kind != Kind.REASONING) ? Fate.PLAIN : Fate.DROP;
        }
        if (kind.isShownTool() && !dropped) {
            Fate fate = shown.get(entry);
            return fate != null
                    ? fate
                    : whole || (index > compaction && trim.tools() == Trim.Tools.SMART && !trim.portable())
                            ? Fate.KEEP
                            : Fate.DROP;
        }
        boolean kept = switch (kind) {
            case HEADER, COMPACTED, TOKEN_COUNT, USAGE, STATE, RENAMED -> false;
            case SETTINGS -> true;
            case WORLD_STATE -> !trim.portable() && (index >= contextFrom || whole);
            case TURN_CONTEXT ->
                !trim.portable() && (entry.equals(lastContext) || (!dropped && (index >= contextFrom || whole)));
            case SHOWN_THOUGHT -> !dropped && trim.reasoning() != Trim.Reasoning.DROP;
            default -> !dropped;
        };
        return kept ? Fate.KEEP : Fate.DROP;
    }

    /** About how large the clone's file will be, without reading more. */
    Shares bytes() throws IOException {
        Shares.Sum sum = new Shares.Sum();
        sum.add(Category.INSTRUCTIONS, session.entries().getFirst().length());
        for (Item item : plan.items) {
            sum.add(
                    item.turn == 0 ? Category.COMPACTION : Category.of(item.kind),
                    plan.keeps(item) ? plan.weight(item).bytes() + ENVELOPE_BYTES : 0);
        }
        for (Turn turn : session.spans()) {
            for (int i = turn.from(); i < turn.to(); i++) {
                Entry entry = session.entries().get(i);
                long bytes = switch (of(i, turn.number())) {
                    case KEEP -> entry.length() + 1;
                    // A prompt is only this long through its images.
                    case PLAIN ->
                        entry.kind() == Kind.PROMPT && entry.length() > 1 << 16 ? CUT_SCREEN_BYTES : entry.length();
                    case SHORT, MASKED -> Math.min(entry.length(), CUT_SCREEN_BYTES);
                    case DROP -> 0;
                };
                sum.add(Category.of(entry.kind()), bytes);
            }
        }
        return sum.shares();
    }
}
