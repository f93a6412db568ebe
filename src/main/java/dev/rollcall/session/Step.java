package dev.rollcall.session;

import dev.rollcall.codex.Entry;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that happened in a turn, whichever release of Codex recorded it. Its text is not yet cleaned for a terminal. */
public sealed interface Step {
    /** The record that it was read from. */
    Entry entry();

    Instant at();

    /** A step that is text. */
    sealed interface Said extends Step {
        String text();
    }

    /** What the user said. {@code sent} is the model's copy, which holds any images: see {@link Transcript#images}. */
    record Prompt(
            Entry entry, Instant at, String text, @Nullable Entry sent) implements Said {}

    /** What the model said; {@code commentary} is a remark on the way to the final answer. */
    record Answer(Entry entry, Instant at, String text, boolean commentary) implements Said {}

    /** The readable summary of some reasoning. */
    record Thought(Entry entry, Instant at, String text) implements Said {}

    /**
     * A use of a tool. {@link Transcript#outcome} reads what it did.
     *
     * @param input JSON arguments, or free text such as a patch or a script
     * @param output the record that answers it
     * @param shown the screen's records of it
     */
    record Call(
            Entry entry,
            Instant at,
            String id,
            String namespace,
            String tool,
            String input,
            @Nullable Entry output,
            List<Entry> shown)
            implements Step {
        /** Whether it is a direct call of the shell. */
        public boolean isShell() {
            return Outcomes.SHELLS.contains(tool);
        }

        /** The same call without its output and with only these records on screen, so that its outcome reads less. */
        public Call unanswered(List<Entry> onScreen) {
            return new Call(entry, at, id, namespace, tool, input, null, onScreen);
        }
    }

    /** The model's history was replaced here. {@link Transcript#summary} reads by what. */
    record Compaction(Entry entry, Instant at) implements Step {}

    /** A message between a thread and a subagent. A subagent's task is one. */
    record Mail(Entry entry, Instant at, String author, String recipient, String text) implements Said {}
}
