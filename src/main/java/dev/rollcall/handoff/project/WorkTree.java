package dev.rollcall.handoff.project;

import dev.rollcall.program.Git;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code git status} says.
 *
 * @param branch null on a detached HEAD
 * @param commit null before the first commit
 * @param changed staged, unstaged and then untracked files
 */
record WorkTree(@Nullable String branch, @Nullable String commit, List<String> changed, long stashes) {
    static Git.Query ask(Git git) throws IOException {
        return git.ask(
                "status", "--porcelain=v2", "-z", "--branch", "--show-stash", "--no-renames", "--untracked-files=all");
    }

    static WorkTree read(Git.Query status) throws IOException {
        Map<String, String> headers = new HashMap<>();
        Set<String> changed = new LinkedHashSet<>();
        for (String entry : Git.entries(status.require())) {
            int fields = switch (entry.charAt(0)) {
                case '#' -> 3;
                case '1' -> 9;
                case 'u' -> 11;
                default -> 2;
            };
            String[] parts = entry.split(" ", fields);
            String last = parts[parts.length - 1];
            if (entry.startsWith("#")) {
                headers.put(parts[1], last);
            } else if (!last.startsWith(Storage.NAME + "/")) {
                changed.add(last);
            }
        }
        headers.values().removeAll(List.of("(detached)", "(initial)"));
        return new WorkTree(
                headers.get("branch.head"),
                headers.get("branch.oid"),
                List.copyOf(changed),
                Long.parseLong(headers.getOrDefault("stash", "0")));
    }
}
