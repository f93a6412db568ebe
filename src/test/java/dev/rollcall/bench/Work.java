package dev.rollcall.bench;

import java.io.IOException;

/** Something that can be timed again and again on a site. */
interface Work {
    Sample time(Site site) throws IOException, InterruptedException;

    /** For a table, in Markdown. */
    String name();

    /** Whether the first run meets the same state as a later one. */
    default boolean startsAlike() {
        return false;
    }
}
