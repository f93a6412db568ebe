package dev.rollcall.clone;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.session.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * About how large a session's default clone is, from its index alone. {@link PreviewClone} comes closer, but reads all
 * that the model receives, which is too slow for a whole home.
 */
public final class RoughSize {
    // What is usually left of a record that is cut down.
    private static final int MASKED_CALL = 300;
    private static final int MASKED_OUTPUT = 200;
    private static final int CUT_RECORD = 600;
    /** A prompt is only this long through its images. */
    private static final int PICTURED = 1 << 16;

    private RoughSize() {}

    public static long of(Session session) {
        List<Entry> entries = session.entries();
        int compaction = session.context().compaction();
        long bytes = entries.isEmpty() ? 0 : entries.getFirst().length();
        int newerCalls = 0;
        Set<Integer> setups = new HashSet<>();
        for (int at = entries.size() - 1; at >= 0; at--) {
            Entry entry = entries.get(at);
            // Instructions of the same length are taken for a repeat, of which a clone keeps the newest.
            boolean live = at >= compaction && (!entry.kind().isSetup() || setups.add(entry.length()));
            bytes += Math.min(entry.length() + 1, mostKept(entry, live, live && newerCalls < Planner.WHOLE_CALLS));
            newerCalls += entry.kind().isCall() ? 1 : 0;
        }
        return bytes;
    }

    private static int mostKept(Entry entry, boolean live, boolean recent) {
        Kind kind = entry.kind();
        if (kind.isCall() || kind == Kind.OUTPUT || kind.isShownTool()) {
            int masked = kind.isCall() ? MASKED_CALL : kind == Kind.OUTPUT ? MASKED_OUTPUT : CUT_RECORD;
            return recent ? Integer.MAX_VALUE : live ? masked : 0;
        }
        return switch (kind) {
            case HEADER, REASONING, SHOWN_THOUGHT, GHOST_SNAPSHOT, TOKEN_COUNT, USAGE, STATE, RENAMED -> 0;
            case COMPACTED, INJECTED, INSTRUCTIONS, TOOL_DEFINITIONS, TURN_CONTEXT, WORLD_STATE ->
                live ? Integer.MAX_VALUE : 0;
            case PROMPT -> recent || entry.length() < PICTURED ? Integer.MAX_VALUE : CUT_RECORD;
            default -> Integer.MAX_VALUE;
        };
    }
}
