package dev.rollcall.memory;

import dev.rollcall.bus.Host;
import dev.rollcall.codex.CodexConfig;
import dev.rollcall.codex.StateDatabase;
import dev.rollcall.memory.layers.Tables;

/** Whether a thread is kept out of memory, so that a copy of it can be kept out too. */
public final class Forgotten {
    private Forgotten() {}

    /** True if either mark of {@link PlanForget} is there: each can outlive the other. */
    public static boolean includes(Host host, String threadId) {
        CodexConfig config = CodexConfig.read(host.codexDir(), host.variables());
        StateDatabase.ThreadRow row = StateDatabase.thread(config, threadId);
        if (row != null && !row.remembered()) {
            return true;
        }
        for (Tables tables : Tables.readJobs(config, host.now()).values()) {
            if (tables.threadJobs().getOrDefault(threadId, false)) {
                return true;
            }
        }
        return false;
    }
}
