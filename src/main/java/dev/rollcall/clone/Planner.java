package dev.rollcall.clone;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.config.Preset;
import dev.rollcall.json.Json;
import dev.rollcall.session.Budget;
import dev.rollcall.session.Session;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Fills in a {@link Plan} as its {@link Trim} says. It writes nothing, so a dialog can run it on every key. */
final class Planner {
    static final int WHOLE_CALLS = 10;
    private static final int NEWEST_IMAGES = 3;
    /** The API's 16 MiB, less room for the rest of a request. */
    private static final long LARGEST_HISTORY = 15L << 20;
    /** Codex compacts at 90% of the window. */
    private static final double ROOM_TO_WORK = 0.8;

    private final CloneSource source;
    private final Plan plan;
    private final Trim trim;

    Planner(CloneSource source, Plan plan) {
        this.source = source;
        this.plan = plan;
        this.trim = plan.trim;
    }

    void decide(Job job) throws IOException {
        checkTurns();
        dropWhatCannotStay();
        Budget budget = trim.budget();
        if (trim.tools() == Trim.Tools.PRESET) {
            applyPreset(source.settings.preset(trim.preset()));
        } else if (trim.tools() == Trim.Tools.SMART) {
            StaleContext.drop(plan);
            if (budget == null) {
                maskOldCalls();
            }
        }
        Json note = Note.of(source.session().summary(), job.host());
        long window = source.measure().window();
        boolean rebuilt =
                plan.editor.history.compaction != source.session().context().compaction();
        if (budget != null && !(rebuilt && budget.in(window) >= window / 2)) {
            new Fitter(plan, note, false, job).fit(Math.min(budget.in(window), window));
        } else if (rebuilt || source.overflows()) {
            new Fitter(plan, note, true, job).fit(rebuilt ? window / 2 : (long) (ROOM_TO_WORK * (double) window));
        }
        limitRequestSize();
        addNote(note);
        plan.settleIds();
    }

    private void checkTurns() {
        Session session = source.session();
        int last = Math.max(trim.pinned().last(), trim.dropped().last());
        if (last > 0) {
            session.turn(last);
        }
        if (trim.pinned().overlaps(trim.dropped())) {
            throw Problem.usage("A turn cannot be both pinned and dropped.");
        }
        if (!trim.dropped().isEmpty()
                && trim.dropped().size() == session.turns().size()) {
            throw Problem.usage("That would drop every turn.");
        }
    }

    private void dropWhatCannotStay() throws IOException {
        List<String> droppedPrompts = source.compactedPrompts(trim.dropped());
        for (Item item : plan.items) {
            boolean dropped = trim.dropped().contains(item.turn) && !item.kind.isSetup();
            dropped |= item.turn == 0
                    && item.kind == Kind.PROMPT
                    && !droppedPrompts.isEmpty()
                    && droppedPrompts.remove(Items.text(plan.editor.original(item)));
            dropped |= item.kind == Kind.GHOST_SNAPSHOT && trim.tools() != Trim.Tools.KEEP;
            dropped |= trim.portable()
                    && (item.encrypted
                            || item.kind == Kind.REASONING
                            || (item.kind.isSetup()
                                    && StaleContext.isReinjected(item.kind, plan.editor.original(item))));
            if (item.unusable || dropped || (item.partner != null && !plan.keeps(item.partner))) {
                plan.set(item, Form.DROPPED);
                if (item.partner != null) {
                    plan.set(item.partner, Form.DROPPED);
                }
            } else if (item.kind == Kind.REASONING && trim.reasoning() != Trim.Reasoning.KEEP) {
                boolean summarised = trim.reasoning() == Trim.Reasoning.SUMMARY
                        && plan.editor.original(item).get("summary").first().exists();
                plan.set(item, summarised ? Form.SUMMARY : Form.DROPPED);
            }
        }
    }

    private void applyPreset(Preset preset) {
        List<Item> calls = plan.calls();
        List<Integer> toolTurns = new ArrayList<>();
        for (Item call : calls) {
            if (toolTurns.isEmpty() || toolTurns.getLast() != call.turn) {
                toolTurns.add(call.turn);
            }
        }
        int kept = Math.min(preset.keepTurnsWithTools(), toolTurns.size());
        int firstKept = toolTurns.size() - kept;
        int firstWhole = firstKept + (int) (kept * preset.truncatePercent() / 100);
        for (Item call : calls) {
            int place = Collections.binarySearch(toolTurns, call.turn);
            if (place < firstWhole && !trim.pinned().contains(call.turn)) {
                plan.setCall(call, place < firstKept ? Form.DROPPED : Form.SHORT);
            }
        }
    }

    private void maskOldCalls() {
        List<Item> calls = plan.calls();
        int old = Math.max(0, calls.size() - WHOLE_CALLS);
        for (Item call : calls.subList(0, old)) {
            if (!trim.pinned().contains(call.turn)) {
                plan.setCall(call, Form.MASKED);
            }
        }
        int recentFrom = old == 0 ? 0 : calls.get(old - 1).index;
        int images = 0;
        boolean newestPrompt = true;
        for (int i = plan.items.size() - 1; i >= 0; i--) {
            Item item = plan.items.get(i);
            if (item.kind == Kind.PROMPT && plan.keeps(item)) {
                images += item.hasImages ? 1 : 0;
                boolean recent = newestPrompt || (i >= recentFrom && images <= NEWEST_IMAGES);
                plan.set(
                        item,
                        !item.hasImages || recent || trim.pinned().contains(item.turn) ? Form.WHOLE : Form.TEXT_ONLY);
                newestPrompt = false;
            }
        }
    }

    private void limitRequestSize() throws IOException {
        long bytes = 0;
        for (Item item : plan.items) {
            bytes += item.hasImages || item.kind != Kind.OUTPUT
                    ? plan.weight(item).bytes()
                    : 0;
        }
        for (Item item : bytes > CloneSource.LARGEST_REQUEST - (1 << 19) ? plan.items : List.<Item>of()) {
            if (bytes > LARGEST_HISTORY && item.hasImages && plan.form(item) == Form.WHOLE) {
                bytes -= plan.weight(item).bytes();
                plan.set(item, Form.TEXT_ONLY);
            }
        }
    }

    /** A clone that masks nothing new keeps its source's note, so that cloning it again changes nothing. */
    private void addNote(Json note) throws IOException {
        boolean masked = false;
        for (Item call : plan.calls()) {
            masked = masked || (plan.form(call) == Form.MASKED && plan.isCut(call));
        }
        plan.note = masked ? note : null;
        for (Item item : masked ? plan.items : List.<Item>of()) {
            if (item.kind == Kind.INSTRUCTIONS && Note.is(item.kind, plan.editor.original(item))) {
                plan.set(item, Form.DROPPED);
            }
        }
    }
}
