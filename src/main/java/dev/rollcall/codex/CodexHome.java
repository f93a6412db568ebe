package dev.rollcall.codex;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import dev.rollcall.json.Runs;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The layout of a Codex home: its rollouts, their names and their locks. */
public record CodexHome(Path dir) {
    private static final String SESSIONS = "sessions";
    private static final String ARCHIVE = "archived_sessions";
    private static final String LOCKS = "thread-writer-locks";
    private static final int DEEPEST = 5;

    /** The host's home, which must exist. */
    public static CodexHome of(Host host) {
        if (!host.codexDir().toFile().isDirectory()) {
            throw Problem.failed("There is no Codex home at " + host.codexDir() + ".")
                    .next("Name one with --codex-dir or $CODEX_HOME, or look around with rollcall --demo.");
        }
        return new CodexHome(host.codexDir());
    }

    /** Every rollout file: those in {@code sessions} from the newest name down, then the archived ones. */
    public List<RolloutFile> rollouts() {
        List<RolloutFile> files = newest(Integer.MAX_VALUE);
        collect(dir.resolve(ARCHIVE), true, 0, Integer.MAX_VALUE, files);
        return files;
    }

    /** About so many of the newest rollouts that are not archived, without a look at older folders. */
    public List<RolloutFile> newest(int count) {
        List<RolloutFile> files = new ArrayList<>();
        collect(dir.resolve(SESSIONS), false, 0, count, files);
        return files;
    }

    /** The rollouts that were copied along with a file from elsewhere: its own home's, or else its folder's. */
    public static List<RolloutFile> beside(Path file) {
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (folder.endsWith(SESSIONS) || folder.endsWith(ARCHIVE)) {
                return new CodexHome(requireNonNull(folder.getParent())).rollouts();
            }
        }
        List<RolloutFile> files = new ArrayList<>();
        collect(requireNonNull(file.getParent()), false, DEEPEST, Integer.MAX_VALUE, files);
        return files;
    }

    private static void collect(Path folder, boolean archived, int depth, int count, List<RolloutFile> files) {
        String[] names = requireNonNullElse(folder.toFile().list(), new String[0]);
        Arrays.sort(names);
        for (int i = names.length - 1; i >= 0 && files.size() < count; i--) {
            if (names[i].startsWith(".")) {
                continue; // Such as the ._ twin that macOS adds to each file in an archive.
            }
            if (RolloutFile.isRollout(names[i])) {
                files.add(RolloutFile.of(folder.resolve(names[i]), names[i], archived));
            } else if (depth < DEEPEST) {
                collect(folder.resolve(names[i]), archived, depth + 1, count, files);
            }
        }
    }

    public boolean isArchived(Path file) {
        return file.startsWith(dir.resolve(ARCHIVE));
    }

    /** Where a new thread's rollout belongs. Codex names it by local time. */
    public Path newRollout(String id, Instant createdAt, ZoneId zone) {
        String time = Times.clock(createdAt, zone).replace(':', '-');
        return dir.resolve(SESSIONS)
                .resolve(time.substring(0, 10).replace('-', '/'))
                .resolve("rollout-" + time + "-" + id + ".jsonl");
    }

    public WriterLocks locks() {
        return new WriterLocks(dir.resolve(LOCKS));
    }

    /** The name of each thread that has one, by id. */
    public Map<String, String> names() {
        Map<String, String> names = new HashMap<>();
        byte[] log;
        try {
            log = Files.readAllBytes(nameLog());
        } catch (IOException absent) {
            return names;
        }
        for (int at = 0, end; at < log.length; at = end + 1) {
            end = Runs.endOfLine(log, at, log.length);
            Json line = Json.tryParse(Arrays.copyOfRange(log, at, end));
            String name = line.get("thread_name").text();
            if (name.isBlank()) {
                names.remove(line.get("id").text());
            } else {
                names.put(line.get("id").text(), name);
            }
        }
        return names;
    }

    /** Names a thread as Codex does, for when Codex is not there to do it. */
    public void appendName(String id, String name, Instant now) throws IOException {
        PrivateFiles.appendLine(
                nameLog(),
                Json.OBJECT
                        .with("id", id)
                        .with("thread_name", name)
                        .with("updated_at", Times.iso(now))
                        .toString());
    }

    public Path nameLog() {
        return dir.resolve("session_index.jsonl");
    }
}
