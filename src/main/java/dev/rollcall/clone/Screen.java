package dev.rollcall.clone;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Header;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.codex.RolloutWriter;
import dev.rollcall.json.Json;
import dev.rollcall.session.Category;
import dev.rollcall.session.Session;
import dev.rollcall.session.Turn;
import dev.rollcall.session.Twins;
import java.io.IOException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Gives one turn of a clone what Codex needs in order to show it, where the source lacks that. */
final class Screen {
    private static final String TASK = "Payload:\n";

    private final RolloutWriter out;
    private final RolloutReader reader;
    private final List<Entry> entries;
    private final Set<Entry> unshown = new HashSet<>();
    private final boolean bare;
    private boolean needsStart;
    private @Nullable String turnId;

    Screen(Session session, Turn turn, RolloutWriter out, RolloutReader reader) throws IOException {
        this.out = out;
        this.reader = reader;
        entries = session.entries(turn);
        bare = session.header().format() == Header.Format.BARE;
        needsStart = session.header().format() != Header.Format.LEGACY && first(Kind.TURN_START) == null;
        boolean prompted = false;
        for (Twins twins : Twins.of(session, turn, reader)) {
            prompted |= twins.isPrompt();
            // Beside other answers that are shown, one that is not was left out on purpose.
            if (twins.shown() == null
                    && !twins.plan()
                    && (twins.isPrompt() || first(Kind.SHOWN_ANSWER) == null || session.isDamaged(turn))) {
                unshown.add(twins.entry());
            }
        }
        Entry task = prompted || !session.header().source().equals(Header.SUBAGENT) ? null : first(Kind.MAIL);
        if (task != null) {
            unshown.add(task);
        }
    }

    void before(Entry entry, Json time) throws IOException {
        if (needsStart && Category.of(entry.kind()) == Category.MESSAGES) {
            out.writeTurnEvent(time, "task_started", turnId());
            needsStart = false;
        }
    }

    void after(Entry entry, Json time) throws IOException {
        if (!unshown.isEmpty() && unshown.contains(entry)) {
            Json item = reader.payload(entry);
            String text = entry.kind() == Kind.MAIL ? Items.join(item.get("content"), "") : Items.text(item);
            int task = entry.kind() == Kind.MAIL ? text.indexOf(TASK) : -1;
            out.writeShown(
                    time,
                    turnId(),
                    entry.kind() != Kind.ANSWER,
                    task < 0 ? text : text.substring(task + TASK.length()));
        }
    }

    void finish(Json time) throws IOException {
        if (bare && !needsStart) {
            out.writeTurnEvent(time, "task_complete", turnId());
        }
    }

    private String turnId() throws IOException {
        for (int i = 0; turnId == null && i < entries.size(); i++) {
            Kind kind = entries.get(i).kind();
            turnId = kind.isEvent() || kind == Kind.TURN_CONTEXT
                    ? reader.payload(entries.get(i)).get("turn_id").textOrNull()
                    : null;
        }
        turnId = turnId != null ? turnId : RolloutFile.newId(Instant.EPOCH, ThreadLocalRandom.current());
        return turnId;
    }

    private @Nullable Entry first(Kind kind) {
        for (Entry entry : entries) {
            if (entry.kind() == kind) {
                return entry;
            }
        }
        return null;
    }
}
