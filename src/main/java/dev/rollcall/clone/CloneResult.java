package dev.rollcall.clone;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A clone that was written, or in a dry run would be.
 *
 * @param targetCwdApplied the folder that it was moved to, if any
 * @param sessionIndexUpdated whether its name reached {@code session_index.jsonl}
 * @param resumable whether it is in the Codex home
 * @param tokensBefore what the source costs on resume
 * @param tokensAfter what the clone costs, as {@code info} will report it
 * @param registered whether Codex has put it in its picker; if not, it does so at the first resume
 * @param cwd the folder that the clone works in
 * @param mended the damage that the source has and the clone does not
 */
public record CloneResult(
        boolean success,
        String clonedThreadId,
        Path clonedSessionFilePath,
        String sourceThreadId,
        Path sourceSessionFilePath,
        Instant cloneTimestamp,
        String cloneThreadName,
        @Nullable Path targetCwdApplied,
        boolean sessionIndexUpdated,
        boolean resumable,
        Statistics statistics,
        long tokensBefore,
        long tokensAfter,
        boolean tokensBeforeRecorded,
        long contextWindow,
        boolean dryRun,
        boolean registered,
        String cwd,
        @Nullable String resumeCommand,
        List<Finding> mended) {}
