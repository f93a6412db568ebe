package dev.rollcall.clone;

import dev.rollcall.session.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a clone leaves out. Prompts and answers stay whatever it says, except in dropped turns.
 *
 * @param preset for {@link Tools#PRESET}: its name, or empty for the configured default
 * @param budget the most tokens that the clone may cost on resume
 * @param pinned turns whose calls and images stay whole
 * @param dropped turns that are removed
 * @param portable whether the copy must hold nothing encrypted and no ids, for another account or provider
 */
public record Trim(
        Tools tools,
        String preset,
        Reasoning reasoning,
        @Nullable Budget budget,
        TurnSet pinned,
        TurnSet dropped,
        boolean portable) {
    /** The newest calls stay whole and older ones are masked. */
    public static final Trim SMART = new Trim(Tools.SMART, "", Reasoning.DROP, null, TurnSet.NONE, TurnSet.NONE, false);

    /** Only what mending needs. */
    public static final Trim NOTHING = SMART.withTools(Tools.KEEP).withReasoning(Reasoning.KEEP);

    /** What happens to tool calls and their outputs. */
    public enum Tools {
        SMART,
        PRESET,
        KEEP
    }

    /** What happens to reasoning, each with its word for {@code --strip-reasoning}. */
    public enum Reasoning {
        DROP("full"),
        SUMMARY("summary-only"),
        KEEP("none");

        private final String word;

        Reasoning(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    /** Strips calls by turn, as cxs-cloner does. An empty name means the configured default. */
    public static Trim preset(String name) {
        return SMART.withPreset(name);
    }

    public Trim withPreset(String name) {
        return new Trim(Tools.PRESET, name, reasoning, budget, pinned, dropped, portable);
    }

    public Trim withTools(Tools other) {
        return new Trim(other, preset, reasoning, budget, pinned, dropped, portable);
    }

    public Trim withReasoning(Reasoning other) {
        return new Trim(tools, preset, other, budget, pinned, dropped, portable);
    }

    public Trim withBudget(@Nullable Budget other) {
        return new Trim(tools, preset, reasoning, other, pinned, dropped, portable);
    }

    public Trim withTurns(TurnSet pins, TurnSet drops) {
        return new Trim(tools, preset, reasoning, budget, pins, drops, portable);
    }

    public Trim withPortable(boolean other) {
        return new Trim(tools, preset, reasoning, budget, pinned, dropped, other);
    }

    /** The flags of {@code rollcall clone} that ask for this. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        if (tools == Tools.PRESET) {
            flags.add(preset.isEmpty() ? "--strip-tools" : "--strip-tools=" + preset);
        } else if (tools == Tools.SMART && reasoning != Reasoning.DROP) {
            flags.add("--smart");
        }
        if (tools == Tools.KEEP || reasoning != Reasoning.DROP) {
            flags.add("--strip-reasoning=" + reasoning.word());
        }
        flags.addAll(budget == null ? List.of() : List.of("--budget", budget.toString()));
        flags.addAll(pinned.isEmpty() ? List.of() : List.of("--pin", pinned.toString()));
        flags.addAll(dropped.isEmpty() ? List.of() : List.of("--drop", dropped.toString()));
        flags.addAll(portable ? List.of("--portable") : List.of());
        return flags;
    }
}
