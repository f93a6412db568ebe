package dev.rollcall.session;

import dev.rollcall.bus.Host;
import dev.rollcall.codex.Header;
import dev.rollcall.json.Json;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thread, as a list shows it.
 *
 * @param firstUserMessage the first prompt, on one line of at most 80 characters
 * @param fileSizeBytes of the thread's current file
 * @param shortId the shortest prefix that names it, of at least 8 characters
 * @param updatedAt the time of its last record
 * @param diskBytes of all its files
 * @param source {@code cli}, {@code vscode}, {@code exec} or {@code subagent}
 * @param agent a subagent's nickname
 * @param baseRolloutId the file that a fork or a reverted thread continues
 * @param live whether a Codex seems to have it open
 * @param problem why the file cannot be read, in which case only its name and size are known
 * @param hiddenReason why Codex's picker does not list it, if that was asked
 */
public record Summary(
        String threadId,
        Instant createdAt,
        String cwd,
        String cliVersion,
        @Nullable String modelProvider,
        Json git,
        @Nullable String firstUserMessage,
        long fileSizeBytes,
        String shortId,
        @Nullable String name,
        Path path,
        Instant updatedAt,
        long diskBytes,
        Header.Format format,
        String source,
        boolean archived,
        @Nullable String parentThreadId,
        @Nullable String agent,
        @Nullable String forkedFromId,
        @Nullable String baseRolloutId,
        boolean live,
        @Nullable String problem,
        @Nullable HiddenReason hiddenReason) {

    /** Its name, else its first prompt. Not yet cleaned for a terminal. */
    public String title() {
        String prompt = firstUserMessage != null ? firstUserMessage : problem != null ? "(unreadable)" : "(no prompt)";
        return name != null ? name : agent != null ? agent + ": " + prompt : prompt;
    }

    /** The last part of its folder, which may be a Windows one. */
    public String project() {
        String folder = cwd.endsWith("/") || cwd.endsWith("\\") ? cwd.substring(0, cwd.length() - 1) : cwd;
        return folder.substring(Math.max(folder.lastIndexOf('/'), folder.lastIndexOf('\\')) + 1);
    }

    /** What names it on a command line: its id, or its path if it is not in the host's Codex home. */
    public String reference(Host host) {
        return path.startsWith(host.codexDir()) ? threadId : path.toString();
    }

    public String branch() {
        return git.get("branch").text();
    }

    Summary hidden(@Nullable HiddenReason reason) {
        return new Summary(
                threadId,
                createdAt,
                cwd,
                cliVersion,
                modelProvider,
                git,
                firstUserMessage,
                fileSizeBytes,
                shortId,
                name,
                path,
                updatedAt,
                diskBytes,
                format,
                source,
                archived,
                parentThreadId,
                agent,
                forkedFromId,
                baseRolloutId,
                live,
                problem,
                reason);
    }
}
