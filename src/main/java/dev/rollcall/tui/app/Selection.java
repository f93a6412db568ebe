package dev.rollcall.tui.app;

import dev.rollcall.session.Summary;

/**
 * A session that the cursor is on.
 *
 * @param id the thread's id
 * @param reference what names it on a command line: the shortest unique prefix
 * @param cwd its folder, or empty
 */
public record Selection(String id, String reference, String title, String cwd) {
    public static Selection of(Summary session) {
        return new Selection(session.threadId(), session.shortId(), session.title(), session.cwd());
    }
}
