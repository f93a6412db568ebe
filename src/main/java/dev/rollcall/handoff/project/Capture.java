package dev.rollcall.handoff.project;

import dev.rollcall.bus.Job;
import dev.rollcall.bus.Problem;
import dev.rollcall.handoff.bundle.Environment;
import dev.rollcall.handoff.bundle.Environment.Checkpoint;
import dev.rollcall.handoff.bundle.Environment.FileHash;
import dev.rollcall.program.Git;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;

/** Takes the checkpoint of a project. */
public final class Capture {
    private static final int MOST_FILES = 1000;
    private static final int MOST_COMMITS = 20;
    private static final List<String> LOCK_FILES = List.of(
            "package-lock.json",
            "npm-shrinkwrap.json",
            "yarn.lock",
            "pnpm-lock.yaml",
            "bun.lock",
            "bun.lockb",
            "deno.lock",
            "Cargo.lock",
            "go.sum",
            "poetry.lock",
            "uv.lock",
            "pdm.lock",
            "Pipfile.lock",
            "pylock.toml",
            "requirements.txt",
            "Gemfile.lock",
            "composer.lock",
            "gradle.lockfile",
            "packages.lock.json",
            "mix.lock",
            "pubspec.lock",
            "Podfile.lock",
            "Package.resolved",
            "flake.lock",
            ".terraform.lock.hcl");

    private final Job job;
    private final Project project;
    private volatile String failure = "";
    private final CompletableFuture<Environment> taken;

    private Capture(Job job, Project project) {
        this.job = job;
        this.project = project;
        this.taken = CompletableFuture.supplyAsync(this::take);
    }

    /** Starts in the background. */
    public static Capture start(Job job, Project project) {
        return new Capture(job, project);
    }

    /** Waits for the result. {@code named} are the files that stand in for Git's list of changes outside Git. */
    public Environment finish(List<String> named) {
        Environment environment = taken.join();
        if (!failure.isEmpty()) {
            job.warn("Uncommitted or unpushed work could not be checked: " + failure + ".");
            failure = "";
        }
        List<String> inside = new ArrayList<>(environment.git() == null ? named : List.of());
        inside.removeIf(path -> !PortablePaths.isRelative(path));
        return new Environment(environment.git(), environment.lockFiles(), hashes(project, inside));
    }

    private Environment take() {
        Set<String> lockFiles = new TreeSet<>(LOCK_FILES);
        Checkpoint checkpoint = null;
        try {
            checkpoint = project.isGit() ? checkpoint(new Git(job.host(), project.root()), project, lockFiles) : null;
        } catch (IOException thrown) {
            failure = Problem.of(thrown).what();
        }
        List<FileHash> locks = hashes(project, lockFiles);
        locks.removeIf(file -> file.sha256().equals(FileHash.ABSENT));
        return new Environment(checkpoint, locks, List.of());
    }

    private static Checkpoint checkpoint(Git git, Project project, Set<String> lockFiles) throws IOException {
        List<String> nestedLocks = new ArrayList<>(List.of("ls-files", "-z", "--"));
        for (String name : LOCK_FILES) {
            nestedLocks.add("*/" + name);
        }
        Git.Query status = WorkTree.ask(git);
        Git.Query locks = git.ask(nestedLocks.toArray(new String[0]));
        Git.Query remotes = git.ask("config", "-z", "--get-regexp", "^(remote\\..*\\.url|branch\\..*\\.remote)$");
        Git.Query log = git.ask("log", "-z", "--format=%h %s", "HEAD", "--not", "--remotes", "--");

        lockFiles.addAll(Git.entries(locks.answer().orElse("")));
        List<String> settings = Git.entries(remotes.answer().orElse(""));
        List<String> unpushed = Git.entries(log.answer().orElse(""));
        WorkTree tree = WorkTree.read(status);
        return new Checkpoint(
                tree.branch(),
                tree.commit(),
                Remote.of(settings, tree.branch()),
                hashes(project, tree.changed()),
                tree.changed().size(),
                List.copyOf(unpushed.subList(0, Math.min(MOST_COMMITS, unpushed.size()))),
                unpushed.size(),
                tree.stashes());
    }

    private static List<FileHash> hashes(Project project, Collection<String> paths) {
        List<FileHash> hashes = new ArrayList<>();
        for (Iterator<String> each = paths.iterator(); each.hasNext() && hashes.size() < MOST_FILES; ) {
            hashes.add(project.hash(each.next()));
        }
        return hashes;
    }
}
