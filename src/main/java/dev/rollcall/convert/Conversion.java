package dev.rollcall.convert;

import dev.rollcall.text.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A Claude Code session that was made from a Codex one, or would be.
 *
 * @param project the folder to resume it in
 * @param tokens an estimate of the history that the model receives on resume
 * @param summarizedTurns how many turns begin ahead of the compaction boundary
 */
public record Conversion(
        String sessionId,
        Path path,
        String project,
        boolean projectExists,
        String title,
        String resumeCommand,
        String sourceThreadId,
        Path sourcePath,
        long tokens,
        int summarizedTurns,
        long lines,
        long bytes,
        Carried carried) {

    /** What the session's own file holds, and how many subagents have files beside it. */
    public record Carried(
            int turns,
            int answers,
            int thoughts,
            int commands,
            int reads,
            int searches,
            int edits,
            int otherCalls,
            int images,
            int subagents) {
        /** Such as "3 turns" and "1 edit", without what there is none of. */
        public List<String> phrases() {
            int[] counts = {turns, answers, thoughts, commands, reads, searches, edits, otherCalls, images, subagents};
            String[] nouns = {
                "turn",
                "answer",
                "thought",
                "command",
                "file read",
                "search call",
                "edit",
                "other call",
                "image",
                "subagent"
            };
            List<String> phrases = new ArrayList<>();
            for (int at = 0; at < counts.length; at++) {
                if (counts[at] > 0) {
                    phrases.add(Units.count(counts[at], nouns[at]));
                }
            }
            return phrases;
        }
    }

    /** Tells the user that this folder, the session's own, is not here. */
    public static String absence(String folder) {
        return (folder.isEmpty()
                        ? "The session does not say which folder it ran in."
                        : "The session's folder, " + folder + ", does not exist here.")
                + "\nName the folder to resume in with --project PATH.";
    }

    /** Such as "~41k tokens: a summary up to turn 12, then the rest". */
    public String onResume() {
        return Units.tokens(tokens, false) + " tokens"
                + (summarizedTurns == 0
                        ? ": the whole history"
                        : ": a summary up to turn " + summarizedTurns + ", then the rest");
    }
}
