package dev.rollcall.clone;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.NewItems;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.json.Json;
import dev.rollcall.session.Calls;
import dev.rollcall.session.Category;
import dev.rollcall.session.Session;
import dev.rollcall.session.Tally;
import dev.rollcall.session.Turn;
import dev.rollcall.session.Twins;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The items that a clone's model may receive, each paired, grouped by response and checked against the API's rules. */
final class History {
    /** A rebuilt context has no room for older calls, so they are not even read. */
    private static final int MOST_REBUILT_CALLS = 1000;

    private static final int KEPT_BYTES = 16 << 20;
    private static final int LARGEST_KEPT = 128 << 10;

    final Session session;
    final Tally.Setup setup;
    /** The index of the compaction that the clone keeps, or -1. */
    final int compaction;

    final List<Item> items = new ArrayList<>();
    private int keptBytes;

    /** What the model receives now or, {@code rebuilt}, what it would had there been no compaction. */
    History(Session session, Tally.Setup setup, boolean rebuilt, RolloutReader reader, Job job) throws IOException {
        this.session = session;
        this.setup = setup;
        compaction = rebuilt ? -1 : session.context().compaction();
        List<Item> found = new ArrayList<>();
        for (Entry entry : rebuilt ? List.<Entry>of() : session.context().snapshot()) {
            found.add(new Item(entry, 0));
        }
        int workFrom = rebuilt ? startOfNewestCalls(session.entries()) : 0;
        List<Turn> turns = session.spans();
        for (Turn turn : turns) {
            if (turn.to() > compaction) {
                collect(turn, workFrom, found, reader);
            }
        }
        Set<String> ids = new HashSet<>();
        long tokens = 0;
        for (int i = 0; i < found.size(); i++) {
            Item item = found.get(i);
            Json payload = payload(item, reader);
            Mend.inspect(item, payload, ids);
            item.recorded = Weight.of(setup.cost(), item, payload, false);
            tokens += item.recorded.tokens();
            job.progress("Measuring", i, found.size(), i, tokens);
            item.breaksResponse |= item.turn > 0 && session.isDamaged(turns.get(item.turn - 1));
        }
        List<Entry> live =
                new ArrayList<>(rebuilt ? List.of() : session.context().snapshot());
        live.addAll(session.entries()
                .subList(Math.max(workFrom, compaction + 1), session.entries().size()));
        pair(found, new Calls(live), reader);
        arrange(found, reader);
    }

    /** An item's text as the source has it. */
    Json payload(Item item, RolloutReader reader) throws IOException {
        if (item.payload != null) {
            return item.payload;
        }
        Json record = reader.record(item.entry);
        Json payload = RolloutReader.payload(item.entry, record);
        if (item.entry.length() <= LARGEST_KEPT && keptBytes < KEPT_BYTES) {
            keptBytes += item.entry.length();
            item.record = record;
            item.payload = payload;
        }
        return payload;
    }

    /** The tokens of each item that the source holds. */
    int[] recordedCosts() {
        int[] costs = new int[items.size()];
        int count = 0;
        for (Item item : items) {
            if (!item.made) {
                costs[count++] = item.recorded.tokens();
            }
        }
        return Arrays.copyOf(costs, count);
    }

    private static int startOfNewestCalls(List<Entry> entries) {
        int at = entries.size();
        for (int calls = 0; at > 0 && calls < MOST_REBUILT_CALLS; ) {
            calls += entries.get(--at).kind().isCall() ? 1 : 0;
        }
        return at;
    }

    private void collect(Turn turn, int workFrom, List<Item> found, RolloutReader reader) throws IOException {
        Set<Entry> onlyShown = new HashSet<>();
        for (Twins twins : session.isDamaged(turn) ? Twins.of(session, turn, reader) : List.<Twins>of()) {
            if (twins.sent() == null) {
                onlyShown.add(twins.entry());
            }
        }
        for (int i = Math.max(turn.from(), compaction + 1); i < turn.to(); i++) {
            Entry entry = session.entries().get(i);
            if (entry.kind().isItem() && (i >= workFrom || Category.of(entry.kind()) == Category.MESSAGES)) {
                found.add(new Item(entry, turn.number()));
            } else if (onlyShown.contains(entry)) {
                String role = entry.kind() == Kind.SHOWN_PROMPT ? "user" : "assistant";
                found.add(new Item(entry, turn.number(), NewItems.message(role, Items.text(reader.payload(entry)))));
            }
        }
    }

    private void pair(List<Item> found, Calls calls, RolloutReader reader) throws IOException {
        Map<Entry, Item> byEntry = new HashMap<>();
        for (Item item : found) {
            if (item.kind.isCall()) {
                byEntry.put(item.entry, item);
                item.shown = calls.of(item.entry).shown();
            } else if (item.kind == Kind.OUTPUT) {
                Item call = byEntry.get(calls.owner(item.entry));
                if (call != null && payload(item, reader).get("type").is(Mend.outputType(call.kind))) {
                    call.partner = item;
                    item.partner = call;
                } else if (payload(item, reader).get("call_id").isString()) {
                    item.flaws.add(Flaw.OUTPUT_WITHOUT_CALL);
                    item.unusable = true;
                }
            }
        }
    }

    /** Numbers the items and their responses, and closes each open call once its response is over. */
    private void arrange(List<Item> found, RolloutReader reader) throws IOException {
        Set<Long> answered = new HashSet<>();
        for (Item item : found) {
            if (item.kind.isCall() && item.partner != null) {
                answered.add(item.entry.link());
            }
        }
        List<Item> open = new ArrayList<>();
        Item lastFromModel = null;
        for (int i = 0; i < found.size(); i++) {
            Item item = found.get(i);
            add(item);
            if (item.kind.isFromModel()) {
                boolean continues = i > 0 && found.get(i - 1).response > 0 && found.get(i - 1).turn == item.turn;
                item.response = continues ? found.get(i - 1).response : i + 1;
                lastFromModel = item;
            } else if (item.flaws.contains(Flaw.OUTPUT_WITHOUT_CALL) && lastFromModel != null) {
                lastFromModel.breaksResponse = true;
            }
            if (item.kind.awaitsOutput()
                    && item.partner == null
                    && payload(item, reader).get("call_id").isString()) {
                item.flaws.add(Flaw.CALL_WITHOUT_OUTPUT);
                // A second copy of a call that is answered.
                item.unusable = !answered.add(item.entry.link());
                open.addAll(item.unusable ? List.of() : List.of(item));
            }
            if (i + 1 == found.size() || !found.get(i + 1).kind.isFromModel() || found.get(i + 1).turn != item.turn) {
                item.breaksResponse |= item.kind == Kind.REASONING;
                for (Item call : open) {
                    call.partner = new Item(item.entry, item.turn, Mend.interruption(call, payload(call, reader)));
                    call.partner.partner = call;
                    add(call.partner);
                }
                open.clear();
            }
        }
    }

    private void add(Item item) {
        item.index = items.size();
        items.add(item);
    }
}
