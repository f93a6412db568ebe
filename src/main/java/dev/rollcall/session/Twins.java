package dev.rollcall.session;

import static java.util.Objects.requireNonNull;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A prompt or answer as the model has it and as the screen has it. Codex stores each twice, and either can be absent:
 * from old files, from a subagent's copy of its parent, or through damage.
 *
 * @param plan whether it is an answer in Plan mode. Codex cuts the plan out of the screen's, and shows it apart
 */
public record Twins(@Nullable Entry sent, @Nullable Entry shown, boolean plan) {
    private static final String PLAN = "<proposed_plan>";
    private static final int COMPARED = 60;

    /** The turn's prompts, then its answers. */
    public static List<Twins> of(Session session, Turn turn, RolloutReader reader) throws IOException {
        return of(session.entries(turn), session.isDamaged(turn), reader);
    }

    static List<Twins> of(List<Entry> turn, boolean damaged, RolloutReader reader) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : turn) {
            if (Category.of(entry.kind()) == Category.MESSAGES) {
                entries.add(entry);
            }
        }
        List<Entry> shownPrompts = only(entries, Kind.SHOWN_PROMPT);
        List<Twins> twins = pair(only(entries, Kind.PROMPT), shownPrompts, damaged, reader);
        if (!damaged && !shownPrompts.isEmpty()) {
            // Where the screen is whole, a message that it lacks was not the user's.
            twins.removeIf(pair -> pair.shown == null);
        }
        List<Entry> answers = only(entries, Kind.ANSWER);
        twins.addAll(pair(answers, only(entries, Kind.SHOWN_ANSWER), damaged, reader));
        Entry last = answers.isEmpty() ? null : answers.getLast();
        if (last != null && reader.payload(last).toString().contains(PLAN)) {
            twins.replaceAll(pair -> new Twins(pair.sent, pair.shown, last.equals(pair.sent)));
        }
        twins.removeIf(pair -> pair.shown == null && isSummary(pair.entry(), turn));
        return twins;
    }

    /** A provider that does not compact for Codex is asked for a summary, which is recorded like an answer. */
    private static boolean isSummary(Entry message, List<Entry> entries) {
        int next = entries.indexOf(message) + 1;
        while (next < entries.size()
                && entries.get(next).kind() != Kind.COMPACTED
                && !entries.get(next).kind().isItem()) {
            next++;
        }
        return message.kind() == Kind.ANSWER
                && next < entries.size()
                && entries.get(next).kind() == Kind.COMPACTED;
    }

    /** The one to show: the screen's if there is one, and if it is whole. */
    public Entry entry() {
        return requireNonNull(shown != null && !plan ? shown : sent);
    }

    public boolean isPrompt() {
        return entry().kind() == Kind.PROMPT || entry().kind() == Kind.SHOWN_PROMPT;
    }

    private static List<Twins> pair(List<Entry> sent, List<Entry> shown, boolean damaged, RolloutReader reader)
            throws IOException {
        List<Twins> twins = new ArrayList<>();
        boolean inOrder = !damaged && sent.size() == shown.size();
        List<Entry> unpaired = new ArrayList<>(sent);
        List<String> texts = new ArrayList<>();
        for (int i = 0; !inOrder && !shown.isEmpty() && i < sent.size(); i++) {
            texts.add(Items.text(reader.payload(sent.get(i))));
        }
        for (Entry screen : shown) {
            int at = inOrder ? 0 : sent.isEmpty() ? -1 : match(Items.text(reader.payload(screen)), texts);
            twins.add(new Twins(at < 0 ? null : unpaired.remove(at), screen, false));
        }
        for (Entry entry : unpaired) {
            twins.add(new Twins(entry, null, false));
        }
        return twins;
    }

    /** Finds and removes the text that the screen shows. The model's may hold more, such as what an editor adds. */
    private static int match(String shown, List<String> texts) {
        String start = shown.strip();
        start = start.substring(0, Math.min(start.length(), COMPARED));
        int at = texts.indexOf(shown);
        for (int i = 0; at < 0 && i < texts.size(); i++) {
            at = texts.get(i).contains(start) ? i : -1;
        }
        if (at >= 0) {
            texts.remove(at);
        }
        return at;
    }

    private static List<Entry> only(List<Entry> entries, Kind kind) {
        List<Entry> found = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.kind() == kind) {
                found.add(entry);
            }
        }
        return found;
    }
}
