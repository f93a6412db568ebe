package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides whether a statement that names no source comes from the texts that go, or from those that stay. */
public final class Evidence {
    private static final double SUPPORTED = 0.6;
    private static final int FEWEST_TERMS = 3;

    private final List<Wording> going;
    private final Supplier<List<Document>> stayingTexts;
    private @Nullable List<Wording> staying;

    /** The texts that stay can be many, and are read only when a statement matches one that goes. */
    public Evidence(List<Document> going, Supplier<List<Document>> staying) {
        this.going = wordings(going);
        this.stayingTexts = staying;
    }

    private static List<Wording> wordings(List<Document> texts) {
        List<Wording> wordings = new ArrayList<>();
        for (Document text : texts) {
            for (Item item : text.outline().items()) {
                wordings.add(Wording.of(item.text()));
            }
            for (Section section : text.outline().sections()) {
                for (Line line : section.prose()) {
                    wordings.add(Wording.of(line.text()));
                }
            }
        }
        return wordings;
    }

    /** Whether a text that goes says this, and none that stays does. */
    public boolean onlyGoingSupports(Wording wording) {
        return support(going, wording) > 0 && !stayingSupports(wording);
    }

    /** Whether this is closer to a text that goes than to any that stays. */
    public boolean isWordedByGoing(Wording wording) {
        double support = support(going, wording);
        return support > 0 && support > support(staying(), wording);
    }

    public boolean stayingSupports(Wording wording) {
        return support(staying(), wording) > 0;
    }

    /** Whether a text that stays has this very rule, with nothing of note left out. */
    boolean stayingRestates(Wording wording) {
        return staying().stream().anyMatch(source -> wording.isSameRule(source) && wording.yieldsTo(source));
    }

    private List<Wording> staying() {
        if (staying == null) {
            staying = wordings(stayingTexts.get());
        }
        return staying;
    }

    private static double support(List<Wording> sources, Wording wording) {
        double best = 0;
        for (Wording source : sources) {
            double covered = wording.coveredBy(source);
            if (covered >= SUPPORTED) {
                double likeness = wording.likeness(source);
                boolean telling = wording.shared(source) >= FEWEST_TERMS || likeness == 1;
                boolean another =
                        likeness >= Wording.ALIKE && wording.difference(source).isPresent();
                best = telling && !another
                        ? Math.max(best, covered + likeness + (wording.isVerbatim(source) ? 1 : 0))
                        : best;
            }
        }
        return best;
    }
}
