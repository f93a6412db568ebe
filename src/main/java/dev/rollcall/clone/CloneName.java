package dev.rollcall.clone;

import dev.rollcall.codex.Glimpse;
import dev.rollcall.codex.Items;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Session;
import dev.rollcall.session.Transcript;
import dev.rollcall.session.Turn;
import dev.rollcall.session.Twins;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Names a clone after its source: "Cart (Clone)", then "Cart (Clone 2)". */
final class CloneName {
    private static final int LONGEST = 120;
    private static final String SUFFIX = " (Clone";

    private CloneName() {}

    static String of(Session source, Catalog catalog, Transcript transcript) throws IOException {
        String name = source.summary().name();
        String stem = name != null ? withoutSuffix(name) : firstPrompt(source, transcript.reader());
        Set<String> taken = new HashSet<>();
        for (Map.Entry<String, String> thread : catalog.names().entrySet()) {
            if (catalog.ids().contains(thread.getKey())) {
                taken.add(thread.getValue());
            }
        }
        String candidate = stem + SUFFIX + ")";
        for (int number = 2; taken.contains(candidate); number++) {
            candidate = stem + SUFFIX + " " + number + ")";
        }
        return candidate;
    }

    private static String withoutSuffix(String name) {
        int at = name.lastIndexOf(SUFFIX);
        return at > 0 && name.substring(at + SUFFIX.length()).matches("( \\d+)?\\)") ? name.substring(0, at) : name;
    }

    private static String firstPrompt(Session source, RolloutReader reader) throws IOException {
        for (Turn turn : source.turns()) {
            for (Twins twins : Twins.of(source, turn, reader)) {
                String prompt = twins.isPrompt() ? Glimpse.oneLine(Items.text(reader.payload(twins.entry()))) : "";
                String cut = Cells.shorten(prompt, LONGEST);
                int space = cut.lastIndexOf(' ');
                if (!prompt.isEmpty()) {
                    return cut.equals(prompt) || space < LONGEST / 2 ? cut : cut.substring(0, space) + "...";
                }
            }
        }
        return "Session";
    }
}
