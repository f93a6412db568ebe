package dev.rollcall.handoff.project;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.handoff.bundle.Environment;
import dev.rollcall.handoff.bundle.Environment.Checkpoint;
import dev.rollcall.handoff.bundle.Environment.FileHash;
import dev.rollcall.handoff.bundle.Views;
import dev.rollcall.program.Git;
import dev.rollcall.text.Units;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How a checkout differs from a handoff's checkpoint.
 *
 * @param branch the present one
 * @param commitsSince commits here that the checkpoint lacks
 * @param commitsBehind commits of the checkpoint that the repository has but this branch lacks
 * @param changedFiles files whose content differs from the checkpoint
 * @param missingWork the sender's uncommitted or unpushed work that this checkout lacks, in sentences
 * @param summary everything else, in sentences
 */
public record Drift(
        boolean drifted,
        @Nullable String branch,
        boolean otherBranch,
        boolean unknownCommit,
        long commitsSince,
        long commitsBehind,
        List<String> changedFiles,
        List<String> missingWork,
        List<String> summary) {

    public static Drift of(Host host, Project project, Environment saved) {
        Comparison comparison = new Comparison(project, saved);
        Checkpoint checkpoint = saved.git();
        if (checkpoint != null) {
            try {
                if (!project.isGit()) {
                    throw new IOException("this folder is not a Git checkout");
                }
                comparison.compareHistory(new Git(host, project.root()), checkpoint);
            } catch (IOException failure) {
                comparison.unknownCommit = checkpoint.commit() != null;
                comparison.summary.add("Git drift is unknown: " + failure.getMessage() + ".");
            }
        }
        return comparison.finish();
    }

    private static final class Comparison {
        private final Project project;
        private final Environment saved;
        private final Set<String> changed = new TreeSet<>();
        private final List<String> summary = new ArrayList<>();
        private @Nullable String branch;
        private boolean otherBranch;
        private boolean unknownCommit;
        private long since;
        private long behind;

        Comparison(Project project, Environment saved) {
            this.project = project;
            this.saved = saved;
        }

        void compareHistory(Git git, Checkpoint checkpoint) throws IOException {
            WorkTree tree = WorkTree.read(WorkTree.ask(git));
            branch = tree.branch();
            otherBranch = !Objects.equals(branch, checkpoint.branch());
            if (otherBranch) {
                summary.add(
                        "Other branch: " + name(branch) + " here, " + name(checkpoint.branch()) + " in the handoff.");
            }
            // Past the checkpoint's limit, a file that is changed now may have been so then.
            if (checkpoint.changedCount() == checkpoint.changedFiles().size()) {
                changed.addAll(tree.changed());
            }
            if (!Objects.equals(tree.commit(), checkpoint.commit())) {
                compareCommits(git, checkpoint.commit());
            }
        }

        private void compareCommits(Git git, @Nullable String commit) throws IOException {
            String range = commit == null ? "HEAD" : commit + "...HEAD";
            Optional<String> counts =
                    git.ask("rev-list", "--left-right", "--count", range, "--").answer();
            if (counts.isEmpty()) {
                unknownCommit = true;
                summary.add("Unknown commit: this repository does not have " + commit + ". Fetch it.");
                return;
            }
            String[] sides = counts.get().strip().split("\t", 2);
            behind = Long.parseLong(sides[0]);
            since = Long.parseLong(sides[1]);
            if (since > 0) {
                summary.add(Units.count(since, "commit") + " since the handoff.");
            }
            if (behind > 0) {
                summary.add(Units.count(behind, "commit") + " behind the handoff, which is at " + commit + ".");
            }
            if (commit != null) {
                changed.addAll(Git.entries(git.ask("diff-tree", "-r", "-z", "--name-only", commit, "HEAD", "--")
                        .require()));
            }
        }

        Drift finish() {
            Checkpoint git = saved.git();
            List<String> missing = new ArrayList<>();
            List<String> lacking = differing(git == null ? saved.files() : git.changedFiles());
            if (!lacking.isEmpty()) {
                missing.add(Views.counted(lacking.size(), git == null ? "file" : "uncommitted file", lacking));
            }
            if (git != null && git.unpushedCount() > 0 && (unknownCommit || behind > 0)) {
                missing.add(Views.counted(git.unpushedCount(), "unpushed commit", git.unpushedCommits()));
            }
            List<String> locks = differing(saved.lockFiles());
            List<String> files = List.copyOf(changed);
            if (!files.isEmpty()) {
                summary.add(Views.counted(files.size(), "changed file", files) + ".");
            }
            if (!locks.isEmpty()) {
                summary.add("Dependencies differ: " + Views.counted(locks.size(), "lock file", locks) + ".");
            }
            return new Drift(
                    !summary.isEmpty() || !missing.isEmpty(),
                    branch,
                    otherBranch,
                    unknownCommit,
                    since,
                    behind,
                    files,
                    missing,
                    summary);
        }

        /** Where the checkpoint has a hash, that decides whether a file has changed, whatever Git says. */
        private List<String> differing(List<FileHash> files) {
            List<String> paths = new ArrayList<>();
            for (FileHash file : files) {
                if (project.hash(file.path()).sha256().equals(file.sha256())) {
                    changed.remove(file.path());
                } else {
                    changed.add(file.path());
                    paths.add(file.path());
                }
            }
            return paths;
        }

        private static String name(@Nullable String branch) {
            return requireNonNullElse(branch, "a detached HEAD");
        }
    }
}
