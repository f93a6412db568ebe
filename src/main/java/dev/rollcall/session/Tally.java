package dev.rollcall.session;

import dev.rollcall.codex.Kind;
import dev.rollcall.codex.RolloutReader;
import dev.rollcall.json.Json;
import java.io.IOException;

/** Adds up a request: the items of a history, given in order, and what Codex sends with them. */
public final class Tally {
    private static final int BUILT_IN_TOOLS = 6300;

    /** What is known of a thread apart from its items. A clone shares it with its source. */
    public record Setup(int instructions, int extraTools) {
        public static Setup of(Session session, RolloutReader reader) throws IOException {
            Json meta = session.meta(reader);
            return new Setup(
                    meta.get("base_instructions").get("text").tokens(),
                    meta.get("dynamic_tools").tokens());
        }
    }

    private final Setup setup;
    private final Shares.Sum sum = new Shares.Sum();
    private boolean holdsSetup;

    public Tally(Setup setup) {
        this.setup = setup;
    }

    /** Adds the next item, with its {@link Cost}. */
    public void add(Kind kind, int cost) {
        holdsSetup |= kind == Kind.TOOL_DEFINITIONS;
        sum.add(Category.of(kind), cost);
    }

    /** The result. Nothing may be added afterwards. */
    public Shares finish() {
        sum.add(Category.INSTRUCTIONS, holdsSetup ? 0 : setup.instructions + setup.extraTools + BUILT_IN_TOOLS);
        return sum.shares();
    }
}
