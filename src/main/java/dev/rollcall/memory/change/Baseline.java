package dev.rollcall.memory.change;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Host;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.prose.Document;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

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

    private static final int FILES_PER_CALL = 1000;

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
            Map<String, String> head = head();
            Set<String> uncommitted = new TreeSet<>();
            List<String> names = List.copyOf(files.files().keySet());
            // Git hashes a whole folder several times as fast as a JVM that has just started.
            for (int from = 0; from < names.size(); from += FILES_PER_CALL) {
                List<String> batch = names.subList(from, Math.min(names.size(), from + FILES_PER_CALL));
                List<String> arguments = new ArrayList<>(List.of("hash-object", "--no-filters", "--"));
                arguments.addAll(batch);
                String[] hashes =
                        git(new byte[0], arguments.toArray(new String[0])).split("\n", -1);
                for (int i = 0; i < batch.size(); i++) {
                    if (!hashes[i].equals(head.get(batch.get(i)))) {
                        uncommitted.add(batch.get(i));
                    }
                }
            }
            for (String name : head.keySet()) {
                if (!files.files().containsKey(name)
                        && !folder.resolve(name).toFile().exists()) {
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
     */
    void commit(List<FileEdit> edits, String message) throws IOException {
        if (edits.isEmpty() || !exists()) {
            return;
        }
        Map<String, String> head = head();
        ByteArrayOutputStream changes = new ByteArrayOutputStream();
        StringBuilder index = new StringBuilder();
        for (FileEdit edit : edits) {
            Document after = edit.after();
            boolean clean = holds(head, edit.name(), edit.before());
            String mode = Files.isExecutable(folder.resolve(edit.name())) ? "100755" : "100644";
            String quoted = "\""
                    + edit.name().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
            if (clean && after == null) {
                changes.writeBytes(("D " + quoted + "\n").getBytes(UTF_8));
            } else if (clean && after != null) {
                changes.writeBytes(
                        ("M " + mode + " inline " + quoted + "\ndata " + after.bytes().length + "\n").getBytes(UTF_8));
                changes.writeBytes(after.bytes());
            }
            if (clean || holds(head, edit.name(), after)) {
                index.append(after == null ? "0 " + "0".repeat(40) : mode + " " + hash(after))
                        .append('\t')
                        .append(edit.name())
                        .append('\0');
            }
        }
        if (changes.size() > 0) {
            ByteArrayOutputStream stream = new ByteArrayOutputStream();
            stream.writeBytes(("commit HEAD\ncommitter rollcall <rollcall@localhost> "
                            + host.now().getEpochSecond() + " +0000\ndata " + message.getBytes(UTF_8).length + "\n"
                            + message + "\nfrom HEAD^0\n")
                    .getBytes(UTF_8));
            changes.writeTo(stream);
            stream.writeBytes("\ndone\n".getBytes(UTF_8));
            git(stream.toByteArray(), "fast-import", "--quiet", "--done");
        }
        git(index.toString().getBytes(UTF_8), "update-index", "-z", "--index-info");
    }

    private boolean exists() {
        return Files.isDirectory(folder.resolve(".git"));
    }

    private Map<String, String> head() throws IOException {
        Map<String, String> entries = new HashMap<>();
        for (String line : git(new byte[0], "ls-tree", "-r", "-z", "HEAD").split("\0", -1)) {
            int tab = line.indexOf('\t');
            if (tab > 0) {
                entries.put(line.substring(tab + 1), line.substring(line.lastIndexOf(' ', tab) + 1, tab));
            }
        }
        return entries;
    }

    private static boolean holds(Map<String, String> head, String name, @Nullable Document content) {
        return Objects.equals(head.get(name), content == null ? null : hash(content));
    }

    private static String hash(Document content) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-1");
            digest.update(("blob " + content.bytes().length + "\0").getBytes(UTF_8));
            return HexFormat.of().formatHex(digest.digest(content.bytes()));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private String git(byte[] input, String... arguments) throws IOException {
        Path git = host.program("git").orElseThrow(() -> new IOException("git is not on PATH."));
        List<String> command = new ArrayList<>(List.of(
                git.toString(), "--git-dir=.git", "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = host.process(command).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        return Child.run(builder, input).requireSuccess();
    }
}
