package dev.rollcall.handoff.bundle;

import dev.rollcall.json.Json;
import dev.rollcall.text.Units;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoint of a project's files when a handoff was saved: names and hashes, never contents.
 *
 * @param git null outside Git
 * @param files outside Git, the files that the handoff names
 */
public record Environment(@Nullable Checkpoint git, List<FileHash> lockFiles, List<FileHash> files) {
    /** A file by its path in the project. The hash can also be {@link #ABSENT} or {@link #UNREAD}. */
    public record FileHash(String path, String sha256) {
        public static final String ABSENT = "absent";
        public static final String UNREAD = "unread";
    }

    /**
     * The state of a Git checkout. Each list may be shorter than its count.
     *
     * @param branch null on a detached HEAD
     * @param commit null before the first commit
     */
    public record Checkpoint(
            @Nullable String branch,
            @Nullable String commit,
            @Nullable String remote,
            List<FileHash> changedFiles,
            long changedCount,
            List<String> unpushedCommits,
            long unpushedCount,
            long stashes) {}

    static Environment from(Json json) {
        Json git = json.get("git");
        Checkpoint checkpoint = !git.exists()
                ? null
                : new Checkpoint(
                        git.get("branch").textOrNull(),
                        git.get("commit").textOrNull(),
                        git.get("remote").textOrNull(),
                        hashes(git.get("changedFiles")),
                        git.get("changedCount").number(0),
                        JsonText.each(git.get("unpushedCommits"), Json::text),
                        git.get("unpushedCount").number(0),
                        git.get("stashes").number(0));
        return new Environment(checkpoint, hashes(json.get("lockFiles")), hashes(json.get("files")));
    }

    private static List<FileHash> hashes(Json list) {
        return JsonText.each(
                list,
                file -> new FileHash(file.get("path").text(), file.get("sha256").text()));
    }

    /** One sentence for each kind of work that a fresh clone would lack. The brief quotes them. */
    public List<String> leftBehind() {
        List<String> lines = new ArrayList<>();
        if (git == null) {
            return lines;
        }
        if (git.changedCount() > 0) {
            List<String> names = new ArrayList<>();
            for (FileHash file : git.changedFiles()) {
                names.add(file.path() + (file.sha256().equals(FileHash.ABSENT) ? " (deleted)" : ""));
            }
            lines.add(Views.counted(git.changedCount(), "uncommitted file", names));
        }
        if (git.unpushedCount() > 0) {
            lines.add(Views.counted(git.unpushedCount(), "unpushed commit", git.unpushedCommits()));
        }
        if (git.stashes() > 0) {
            lines.add(Units.count(git.stashes(), "stashed change"));
        }
        return lines;
    }
}
