package dev.rollcall.clone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Job;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.config.Settings;
import dev.rollcall.json.Json;
import dev.rollcall.session.Cost;
import dev.rollcall.session.Measure;
import dev.rollcall.session.Session;
import dev.rollcall.session.Tally;
import dev.rollcall.session.Transcript;
import dev.rollcall.session.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A session made ready to clone. It remembers what each item weighs in each form, so that previews are quick. */
public final class CloneSource {
    static final long LARGEST_REQUEST = 16L << 20;
    /** How far past the window an estimate must be before it outweighs Codex's own count. */
    private static final double SURE = 1.15;

    final Settings settings;

    final History history;
    private final Session session;
    private final Measure measure;
    private final boolean overflows;
    private @Nullable History portable;

    CloneSource(Session session, Settings settings, RolloutReader reader, Job job) throws IOException {
        this.session = session;
        this.settings = settings;
        history = new History(session, Tally.Setup.of(session, reader), false, reader, job);
        measure = Measure.of(session, history.setup, history.recordedCosts(), reader);
        long sure = (long) (SURE * (double) measure.window());
        long estimate = measure.estimate().total();
        boolean countedOver =
                measure.tokens() > measure.window() && (double) estimate * SURE > (double) measure.window();
        overflows = countedOver || estimate > sure || plainlyExceeds(sure, reader);
    }

    /** By Codex's estimate. The sizes of the records nearly bound it, so their text is rarely needed. */
    private boolean plainlyExceeds(long limit, RolloutReader reader) throws IOException {
        Cost cost = history.setup.cost();
        long atMost = 0;
        for (Item item : history.items) {
            atMost += item.hasImages || item.encrypted ? 0 : Weight.plainTokens(cost, item, item.entry.length());
        }
        long exactly = 0;
        for (int i = 0; atMost > limit && exactly <= limit && i < history.items.size(); i++) {
            Item item = history.items.get(i);
            Json payload = history.payload(item, reader);
            String text = item.kind.isCall() ? Items.input(item.kind, payload) : Items.join(Items.content(payload), "");
            exactly += Weight.plainTokens(cost, item, text.getBytes(UTF_8).length);
        }
        return exactly > limit;
    }

    public Session session() {
        return session;
    }

    public Measure measure() {
        return measure;
    }

    /** The presets on offer: the built-in ones and the user's. */
    public List<String> presets() {
        return settings.presetNames();
    }

    /** Whether the context is above the model's window. */
    boolean overflows() {
        return overflows;
    }

    /** Whether anything that the model receives can be read only by the provider and account that made it. */
    boolean hasEncrypted() {
        for (Item item : history.items) {
            if (item.encrypted) {
                return true;
            }
        }
        return false;
    }

    /** The caller holds this object's lock for as long as it uses the plan. */
    Plan plan(Trim asked, Destination destination, Transcript transcript, Job job) throws IOException {
        Trim trim = destination.leavesProviderOf(session.header()) ? asked.withPortable(true) : asked;
        if (trim.portable() && portable == null) {
            boolean sealed = false;
            for (Item item : history.items) {
                sealed |= item.kind == Kind.SUMMARY && item.encrypted;
            }
            portable = new History(
                    session, Tally.Setup.ofPortable(session, transcript.reader()), sealed, transcript.reader(), job);
        }
        History chosen = trim.portable() ? requireNonNull(portable) : history;
        Editor editor = new Editor(chosen, trim.portable(), settings.truncateLength(), transcript);
        Plan plan = new Plan(editor, trim);
        new Planner(this, plan).decide(job);
        plan.tokensAfter = plan.tokens().total();
        if (measure.lastCount() != null
                && plan.tokensAfter > measure.tokens()
                && chosen.compaction == history.compaction
                && measure.estimate().total() > measure.tokens()) {
            // Codex's count shows our estimate to be too high here, so the clone gets that count, less its share of
            // what went.
            plan.tokensAfter = Math.max(
                    1,
                    measure.tokens()
                            * Math.min(plan.tokensAfter, measure.estimate().total())
                            / measure.estimate().total());
            plan.carriedCount = measure.lastCount();
        }
        return plan;
    }

    /** The prompts of these turns that a compaction has taken into its snapshot. */
    List<String> compactedPrompts(TurnSet turns) throws IOException {
        List<String> prompts = new ArrayList<>();
        try (RolloutReader reader = new RolloutReader()) {
            for (Turn turn : turns.isEmpty() ? List.<Turn>of() : session.turns()) {
                for (int i = turn.from();
                        turns.contains(turn.number())
                                && i < Math.min(turn.to(), session.context().compaction());
                        i++) {
                    if (session.entries().get(i).kind() == Kind.PROMPT) {
                        prompts.add(Items.text(reader.payload(session.entries().get(i))));
                    }
                }
            }
        }
        return prompts;
    }
}
