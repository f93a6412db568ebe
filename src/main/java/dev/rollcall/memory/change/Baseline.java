package dev.rollcall.memory.change;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Host;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.prose.Splice;
import dev.rollcall.program.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The git commit that Codex compares a memory folder with. What differs from it goes to the consolidation model, and
 * what is committed does not. Only plumbing commands run, so no hook, filter or ignore file of the folder has a say.
 */
public final class Baseline {
    /** What there is of a baseline. */
    public enum State {
        NONE,
        /** There is a repository, but no git program or no commit. */
        UNREADABLE,
        CLEAN,
        DIRTY
    }

    /** The baseline's state, and the memory files that the next consolidation will be shown. */
    public record Status(State state, List<String> uncommitted) {}

    private static final int FILES_PER_CALL = 500;
    private static final String ABSENT = "0".repeat(40);

    private final Host host;
    private final Path folder;

    public Baseline(Host host, Path folder) {
        this.host = host;
        this.folder = folder;
    }

    public Status status(Folder files) {
        if (!exists()) {
            return new Status(State.NONE, List.of());
        }
        try {
            Hashes hashes = new Hashes(List.copyOf(files.names()));
            Set<String> uncommitted = new TreeSet<>();
            for (String name : files.names()) {
                if (!hashes.inHead(name).equals(hashes.of(name))) {
                    uncommitted.add(name);
                }
            }
            for (String name : hashes.head.keySet()) {
                if (!files.has(name) && !folder.resolve(name).toFile().exists()) {
                    uncommitted.add(name);
                }
            }
            return new Status(uncommitted.isEmpty() ? State.CLEAN : State.DIRTY, List.copyOf(uncommitted));
        } catch (IOException unreadable) {
            return new Status(State.UNREADABLE, List.of());
        }
    }

    /**
     * Commits the edits of files that were clean before. Committing any other would hide someone else's pending change
     * from consolidation for good. Doing it twice does no harm.
     *
     * @param backup has each file as it was before its edit and after
     */
    void commit(List<FileEdit> edits, Path backup, String message) throws IOException {
        if (edits.isEmpty() || !exists()) {
            return;
        }
        List<String> copies = new ArrayList<>();
        for (FileEdit edit : edits) {
            copies.addAll(edit.before() == null ? List.of() : List.of(before(edit, backup)));
            copies.addAll(edit.after() == null ? List.of() : List.of(after(edit, backup)));
        }
        Hashes hashes = new Hashes(copies);
        Splice stream = new Splice()
                .add("commit HEAD\ncommitter rollcall <rollcall@localhost> "
                        + host.now().getEpochSecond() + " +0000\ndata " + message.getBytes(UTF_8).length + "\n"
                        + message + "\nfrom HEAD^0\n");
        boolean changes = false;
        StringBuilder index = new StringBuilder();
        for (FileEdit edit : edits) {
            boolean clean = hashes.inHead(edit.name()).equals(hashes.of(before(edit, backup)));
            String hash = hashes.of(after(edit, backup));
            String mode =
                    edit.after() == null ? "0" : Files.isExecutable(folder.resolve(edit.name())) ? "100755" : "100644";
            if (clean) {
                addChange(edit, mode, stream);
                changes = true;
            }
            if (clean || hashes.inHead(edit.name()).equals(hash)) {
                index.append(mode + " " + hash + "\t" + edit.name() + "\0");
            }
        }
        if (changes) {
            git().run(stream.add("\ndone\n").toBytes(), "fast-import", "--quiet", "--done", "--depth=0");
        }
        if (!index.isEmpty()) {
            git().run(index.toString().getBytes(UTF_8), "update-index", "-z", "--index-info");
        }
    }

    private static void addChange(FileEdit edit, String mode, Splice stream) {
        String quoted =
                "\"" + edit.name().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
        if (edit.after() == null) {
            stream.add("D " + quoted + "\n");
        } else {
            byte[] content = edit.after().bytes();
            stream.add("M " + mode + " inline " + quoted + "\ndata " + content.length + "\n")
                    .add(content);
        }
    }

    private static String before(FileEdit edit, Path backup) {
        return Manifest.before(backup, edit.path()).toAbsolutePath().toString();
    }

    private static String after(FileEdit edit, Path backup) {
        return Manifest.after(backup, edit.path()).toAbsolutePath().toString();
    }

    private boolean exists() {
        return Files.isDirectory(folder.resolve(".git"));
    }

    /** Codex replaces the repository at its next run, so new objects are packed in the quickest way and left so. */
    private Git git() throws IOException {
        return new Git(host, folder, "--git-dir=.git", "-c", "pack.compression=1", "-c", "fastimport.unpackLimit=0");
    }

    /** The hashes of the baseline's files and of some others. Git is several times as fast at it as a fresh JVM. */
    private final class Hashes {
        private final Map<String, String> head = new HashMap<>();
        private final Map<String, String> others = new HashMap<>();

        Hashes(List<String> files) throws IOException {
            Git git = git();
            Git.Query tree = git.ask("ls-tree", "-r", "-z", "HEAD");
            try {
                for (int from = 0; from < files.size(); from += FILES_PER_CALL) {
                    add(git, files.subList(from, Math.min(files.size(), from + FILES_PER_CALL)));
                }
            } finally {
                for (String entry : Git.entries(tree.require())) {
                    int tab = entry.indexOf('\t');
                    head.put(entry.substring(tab + 1), entry.substring(entry.lastIndexOf(' ', tab) + 1, tab));
                }
            }
        }

        private void add(Git git, List<String> files) throws IOException {
            List<String> arguments = new ArrayList<>(List.of("hash-object", "--no-filters", "--"));
            arguments.addAll(files);
            String[] hashes =
                    git.ask(arguments.toArray(new String[0])).require().split("\n", -1);
            for (int i = 0; i < files.size(); i++) {
                others.put(files.get(i), hashes[i]);
            }
        }

        String inHead(String name) {
            return head.getOrDefault(name, ABSENT);
        }

        String of(String file) {
            return others.getOrDefault(file, ABSENT);
        }
    }
}
