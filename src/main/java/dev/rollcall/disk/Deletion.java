package dev.rollcall.disk;

import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.List;

/**
 * What a delete takes away.
 *
 * @param bytes of the sessions and their subagents
 * @param memories those of them that Codex remembers; it forgets them too
 * @param clones the sessions that stay, but whose masked calls can then no longer be shown in full
 */
public record Deletion(
        List<Affected> sessions, List<Affected> subagents, long bytes, List<Affected> memories, List<Affected> clones) {
    private static final int FEW = 8;

    /** The exact ids of the sessions, to hand to {@link DeleteSessions}. */
    public List<String> threadIds() {
        return sessions.stream().map(Affected::threadId).toList();
    }

    /** Such as "1 session and 2 subagents (48M)". */
    public String summary() {
        return Units.count(sessions.size(), "session")
                + (subagents.isEmpty() ? "" : " and " + Units.count(subagents.size(), "subagent"))
                + " (" + Units.bytes(bytes) + ")";
    }

    /** What the user must see first. Details are indented. */
    public List<String> preview() {
        List<String> lines = new ArrayList<>(List.of("This deletes " + summary() + " and cannot be undone."));
        if (sessions.size() + subagents.size() > FEW && !(memories.isEmpty() && clones.isEmpty())) {
            lines.add("It also reaches Codex's memory or your clones: see the end of the list.");
        }
        add(lines, "Sessions:", sessions);
        add(lines, "Their subagents:", subagents);
        add(lines, "Codex loses its memory of:", memories);
        add(lines, "These clones stay, but the masked outputs that they point to are lost:", clones);
        return lines;
    }

    private static void add(List<String> lines, String heading, List<Affected> threads) {
        if (!threads.isEmpty()) {
            lines.add(heading);
            threads.forEach(thread -> lines.add("  " + thread.line()));
        }
    }
}
