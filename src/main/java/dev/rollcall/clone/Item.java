package dev.rollcall.clone;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.Kinds;
import dev.rollcall.json.Json;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One item of the history that the model receives, with what was learnt from a look at it. */
final class Item {
    /** The record that holds it, or after which it is written if it was made here. */
    final Entry entry;

    final Kind kind;
    /** 0 inside a compaction's snapshot. */
    final int turn;
    /** Whether it was made here to stand in for one that is lost. */
    final boolean made;

    final Map<Form, Weight> weights = new EnumMap<>(Form.class);
    /** Its small forms, which are weighed before they are written. */
    final Map<Form, Json> rendered = new EnumMap<>(Form.class);

    final Set<Flaw> flaws = EnumSet.noneOf(Flaw.class);

    int index;
    /** The items of one model response share a number above 0. */
    int response;
    /** A call's output, or an output's call. */
    @Nullable
    Item partner;
    /** The screen's records of a call. */
    List<Entry> shown = List.of();
    /** What it weighs as the source has it. */
    Weight recorded = Weight.NONE;

    /** Its record and its text inside that, while there is room to keep them. */
    @Nullable
    Json record;

    @Nullable
    Json payload;

    boolean hasImages;
    boolean encrypted;
    /** Whether no clone can keep it. */
    boolean unusable;
    /** Whether its response has lost something, so that no id in it can be trusted. */
    boolean breaksResponse;

    Item(Entry entry, int turn) {
        this.entry = entry;
        this.kind = entry.kind();
        this.turn = turn;
        this.made = false;
    }

    Item(Entry after, int turn, Json payload) {
        this.entry = after;
        this.kind = Kinds.ofItem(payload);
        this.turn = turn;
        this.made = true;
        this.payload = payload;
    }
}
