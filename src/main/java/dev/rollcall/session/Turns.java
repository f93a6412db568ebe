package dev.rollcall.session;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Splits records into turns, and leaves out the turns that the user undid. */
final class Turns {
    final List<Entry> entries;
    private final List<Integer> starts = new ArrayList<>();
    /** Whether a {@code task_started} has not yet met its end. Old files have neither, and turns begin at prompts. */
    private boolean open;

    private boolean answered;
    private boolean prompted;

    Turns(List<Entry> records, RolloutReader reader) throws IOException {
        entries = new ArrayList<>(records.size());
        for (Entry entry : records) {
            if (entry.kind() == Kind.ROLLBACK) {
                undo(reader.payload(entry).get("num_turns").number(0));
            } else {
                add(entry);
            }
        }
    }

    List<Turn> turns() {
        List<Turn> turns = new ArrayList<>(starts.size());
        for (int i = 0; i < starts.size(); i++) {
            turns.add(new Turn(
                    i + 1, i == 0 ? 0 : starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : entries.size()));
        }
        return turns;
    }

    private void add(Entry entry) {
        Kind kind = entry.kind();
        if (kind == Kind.SHOWN_PROMPT && !prompted) {
            believeTheScreen();
        }
        boolean prompt = kind == Kind.PROMPT || kind == Kind.SHOWN_PROMPT;
        boolean next = prompt && !open && (answered || (prompted && kind == Kind.PROMPT));
        if (kind == Kind.TURN_START || next || (starts.isEmpty() && (prompt || kind.isFromModel()))) {
            starts.add(kind == Kind.TURN_START ? entries.size() : leadIn());
            open = kind == Kind.TURN_START;
            answered = false;
            prompted = false;
        }
        boolean ended = kind == Kind.TURN_END || kind == Kind.TURN_ABORTED;
        open &= !ended;
        answered |= ended || kind.isFromModel();
        prompted = kind == Kind.PROMPT || (prompted && !kind.isFromModel());
        entries.add(entry);
    }

    /** A prompt that looks like injected context is known by the screen record that follows it. */
    private void believeTheScreen() {
        int last = entries.size() - 1;
        if (last >= 0 && entries.get(last).kind() == Kind.INJECTED) {
            add(entries.remove(last).as(Kind.PROMPT));
        }
    }

    /** Where the context that prepares a turn starts. */
    private int leadIn() {
        int start = entries.size();
        int floor = starts.isEmpty() ? 0 : starts.get(starts.size() - 1) + 1;
        while (start > floor
                && (entries.get(start - 1).kind() == Kind.TURN_CONTEXT
                        || entries.get(start - 1).kind() == Kind.WORLD_STATE)) {
            start--;
        }
        return start;
    }

    private void undo(long count) {
        for (long left = count; left > 0 && !starts.isEmpty(); ) {
            List<Entry> turn = entries.subList(starts.remove(starts.size() - 1), entries.size());
            left -= hasPrompt(turn) ? 1 : 0;
            turn.clear();
        }
        open = false;
        answered = true;
        prompted = false;
    }

    private static boolean hasPrompt(List<Entry> turn) {
        for (Entry entry : turn) {
            if (entry.kind() == Kind.PROMPT || entry.kind() == Kind.SHOWN_PROMPT || entry.kind() == Kind.MAIL) {
                return true;
            }
        }
        return false;
    }
}
