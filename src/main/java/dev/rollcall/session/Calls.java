package dev.rollcall.session;

import static java.util.Objects.requireNonNull;

import dev.rollcall.codex.Entry;
import dev.rollcall.codex.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records that belong to each call in a run of records. It needs their index alone, not their text. */
public final class Calls {
    /** A call's output and the screen's records of it. */
    public static final class Parts {
        private final List<Entry> shown = new ArrayList<>(1);
        private @Nullable Entry output;

        public @Nullable Entry output() {
            return output;
        }

        public List<Entry> shown() {
            return shown;
        }
    }

    private final Map<Entry, Parts> parts = new HashMap<>();
    private final Map<Entry, Entry> owners = new HashMap<>();

    public Calls(List<Entry> entries) {
        Map<Long, Entry> byLink = new HashMap<>();
        Deque<Entry> running = new ArrayDeque<>();
        List<Entry> early = new ArrayList<>();
        for (Entry entry : entries) {
            Kind kind = entry.kind();
            if (kind.isCall()) {
                parts.put(entry, new Parts());
                byLink.put(entry.link(), entry);
                if (kind.awaitsOutput()) {
                    running.add(entry);
                }
            } else if (kind == Kind.OUTPUT) {
                Entry call = byLink.get(entry.link());
                if (call != null && of(call).output == null) {
                    of(call).output = entry;
                    owners.put(entry, call);
                    running.remove(call);
                } else {
                    early.add(entry);
                }
            } else if (kind.isShownTool()) {
                // In code mode the screen's id is unrelated to the call's, and only the position links them.
                Entry call = entry.link() != 0 && byLink.containsKey(entry.link())
                        ? byLink.get(entry.link())
                        : running.peekFirst();
                if (call != null) {
                    of(call).shown.add(entry);
                    owners.put(entry, call);
                } else {
                    early.add(entry);
                }
            } else if (kind == Kind.TURN_START) {
                running.clear();
            }
        }
        // Some releases wrote a response's items after the screen's records of it.
        for (Entry entry : early) {
            Entry call = entry.link() == 0 ? null : byLink.get(entry.link());
            if (call != null && entry.kind() != Kind.OUTPUT) {
                of(call).shown.add(entry);
                owners.put(entry, call);
            }
        }
    }

    public Parts of(Entry call) {
        return requireNonNull(parts.get(call));
    }

    /** The call that an output or a screen record belongs to. */
    public @Nullable Entry owner(Entry entry) {
        return owners.get(entry);
    }
}
