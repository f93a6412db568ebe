package dev.rollcall.memory;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.codex.Entry;
import dev.rollcall.session.Catalog;
import dev.rollcall.session.Summary;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** What the session files, which are only ever read, add to what memory knows of a thread. */
final class Sessions {
    /** Talk alone does not grow this large, and a larger file would take a while to index. */
    private static final long LARGEST_WITHOUT_COMMANDS = 1 << 20;

    private final Job job;
    private final Catalog catalog;

    Sessions(Job job) {
        this.job = job;
        this.catalog = Catalog.of(job);
    }

    /** False too if the session is not here to tell. */
    boolean ranNoCommand(MemoryThread thread) {
        Summary summary = catalog.thread(thread.id()).orElse(null);
        if (summary == null || summary.problem() != null || summary.diskBytes() > LARGEST_WITHOUT_COMMANDS) {
            return false;
        }
        try {
            for (Entry entry : catalog.open(summary, job.quiet()).entries()) {
                if (entry.kind().awaitsOutput() || entry.kind().isShownTool()) {
                    return false;
                }
            }
            return true;
        } catch (IOException | Problem unreadable) {
            job.checkCancelled();
            return false;
        }
    }

    /** The thread that a session's name, path or {@code last} stands for. */
    String idOf(String reference) {
        try {
            return catalog.find(reference).threadId();
        } catch (Problem problem) {
            throw problem.kind() == Problem.Kind.USAGE ? problem : ThreadNames.unknown(reference);
        }
    }

    /** The folder of each session, for those that Codex's index does not have. */
    Map<String, String> folders() {
        Map<String, String> folders = new HashMap<>();
        for (Summary summary : catalog.all()) {
            folders.put(summary.threadId(), summary.cwd());
        }
        return folders;
    }
}
