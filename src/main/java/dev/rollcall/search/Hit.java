package dev.rollcall.search;

import java.time.Instant;

/**
 * One prompt, answer, command, patch or output that holds every word of a query.
 *
 * @param turn from 1, as {@code show} and the app count
 * @param snippet one clean line around the first match
 * @param at when it was said, or when its call was made
 * @param step the index of its step among the {@code Transcript.deeds} of the turn
 * @param shortId the shortest prefix that names the session
 * @param title the session's name, else its first prompt
 * @param cwd the session's folder
 */
public record Hit(
        String threadId,
        int turn,
        Place kind,
        String snippet,
        Instant at,
        int step,
        String shortId,
        String title,
        String cwd,
        boolean archived) {}
