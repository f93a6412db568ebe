package dev.rollcall.disk;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.session.Archive;
import java.io.IOException;
import java.util.List;

/**
 * Has Codex archive sessions with their subagents, or bring them back. Returns the threads that were moved: one that
 * is already where it should be is left alone.
 *
 * @param archived where they should be afterwards
 */
public record ArchiveSessions(List<String> sessions, boolean archived) implements Command<List<Affected>> {
    @Override
    public Lane lane() {
        return Lane.WRITE;
    }

    @Override
    public List<Affected> run(Job job) throws IOException {
        return Archive.move(sessions, archived, job).stream().map(Affected::of).toList();
    }
}
