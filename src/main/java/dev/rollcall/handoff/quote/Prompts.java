package dev.rollcall.handoff.quote;

import dev.rollcall.codex.Items;
import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What the user asked for in a session: the goal, and the instructions after it. */
final class Prompts {
    private static final int LONGEST_GOAL = 12_000;
    private static final int LONGEST_INSTRUCTION = 8_000;
    private static final int NEWEST = 30;
    private static final int ROOM = 20_000;
    private static final Set<String> FILLER = Set.of(
            "",
            "hi",
            "hello",
            "hey",
            "ok",
            "okay",
            "thanks",
            "thank you",
            "continue",
            "go on",
            "go ahead",
            "proceed",
            "keep going",
            "你好",
            "继续",
            "好的",
            "谢谢");

    private final Set<String> distinct = new LinkedHashSet<>();
    private String goal = "";
    private String last = "";

    void add(String prompt) {
        String text = Items.typed(prompt).strip();
        if (isFiller(text)) {
            last = last.isEmpty() ? text : last;
            return;
        }
        last = text;
        if (goal.isEmpty()) {
            goal = text;
        } else if (!text.equals(goal)) {
            distinct.remove(text);
            distinct.add(text);
        }
    }

    private static boolean isFiller(String text) {
        return text.length() < 16
                && FILLER.contains(text.toLowerCase(Locale.ROOT)
                        .replace('.', ' ')
                        .replace('!', ' ')
                        .strip());
    }

    /** Empty if the session has no prompt. */
    String goal() {
        return Excerpt.of(goal.isEmpty() ? last : goal, LONGEST_GOAL);
    }

    String last() {
        return Excerpt.of(last, LONGEST_INSTRUCTION);
    }

    /** All that there is room for: the newest first, then standing rules, then the rest. They keep their order. */
    List<String> instructions(List<String> unknowns) {
        List<String> all = new ArrayList<>(distinct);
        Map<Integer, String> kept = new TreeMap<>();
        int room = ROOM;
        for (boolean anything : List.of(false, true)) {
            for (int at = all.size() - 1; at >= 0; at--) {
                String prompt = all.get(at);
                boolean newest = at >= all.size() - NEWEST;
                boolean fits = Math.min(prompt.length(), LONGEST_INSTRUCTION) <= room;
                if (!kept.containsKey(at) && (newest || (fits && (anything || Cue.RULE.isIn(prompt))))) {
                    String quote = Excerpt.of(prompt, LONGEST_INSTRUCTION);
                    kept.put(at, quote);
                    room -= newest ? 0 : quote.length();
                }
            }
        }
        if (kept.size() < all.size()) {
            unknowns.add("Left out for length: " + Units.count(all.size() - kept.size(), "earlier prompt") + ".");
        }
        return new ArrayList<>(kept.values());
    }
}
