package dev.rollcall.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Fills {@code .codex} in a scratch home with made-up sessions. The same seed and sources give the same files. */
public final class MadeHome {
    /** A session that was written. Its path has no {@code .zst}, as in Codex's database. */
    public record Made(String id, Path path, Path cwd, Instant start, String title, boolean paginated) {}

    /** Ends the first prompt of the first session, and is nowhere else. */
    static final String RARE_WORD = "zephyrine";

    private static final List<String> PROJECTS = List.of("project", "billing", "infra", "web", "etl", "api", "資料");
    private static final Instant FIRST_DAY = Instant.parse("2026-01-01T00:00:00.001Z");

    private final Path home;
    private final Random random;
    private final Prose prose = new Prose();
    private final List<Made> sessions = new ArrayList<>();

    public MadeHome(Path home, long seed) throws IOException {
        this.home = home;
        this.random = new Random(seed);
    }

    public List<Made> sessions() {
        return sessions;
    }

    /** One tool-heavy session, compacted whenever its context fills. */
    public Made session(long bytes) throws IOException {
        return write(Recorder.Style.PAGINATED, PROJECTS.get(0), bytes, bytes < 1_000_000, false);
    }

    /** The same as {@code .jsonl.zst}. */
    public Made compressed(long bytes) throws IOException {
        return write(Recorder.Style.PAGINATED, PROJECTS.get(0), bytes, false, true);
    }

    /** The same with screenshots, which make lines of 20 MB. */
    public Made screenshots(long bytes) throws IOException {
        return write(Recorder.Style.SCREENSHOTS, PROJECTS.get(0), bytes, false, false);
    }

    /** Sessions of widely varying size, a third of them in the legacy format. */
    public void many(int count, int medianBytes) throws IOException {
        for (int i = 0; i < count; i++) {
            Recorder.Style style = i % 3 == 0 ? Recorder.Style.LEGACY : Recorder.Style.PAGINATED;
            String project = PROJECTS.get(i % PROJECTS.size());
            write(style, project, Recorder.around(random, medianBytes, 1, 8_000_000), false, false);
        }
    }

    private Made write(Recorder.Style style, String project, long bytes, boolean exact, boolean compressed)
            throws IOException {
        Instant start = FIRST_DAY.plusSeconds(random.nextInt(360 * 86_400));
        String id = Recorder.idAt(start, random);
        String time = start.toString().substring(0, 19).replace(':', '-');
        Path day = home.resolve(".codex/sessions").resolve(time.substring(0, 10).replace('-', '/'));
        Path path = Files.createDirectories(day).resolve("rollout-" + time + "-" + id + ".jsonl");
        Path file = compressed ? Path.of(path + ".zst") : path;
        Path cwd = Files.createDirectories(home.resolve(project));
        String title;
        try (OutputStream raw = Files.newOutputStream(file);
                Writer out = new BufferedWriter(new OutputStreamWriter(
                        new BufferedOutputStream(compressed ? new ZstdOutputStream(raw) : raw, 1 << 18), UTF_8))) {
            title = new Recorder(random, prose, style, id, start, cwd, out)
                    .write(bytes, exact, sessions.isEmpty() ? " " + RARE_WORD : "");
        }
        Files.setLastModifiedTime(file, FileTime.from(start.plusSeconds(3_600)));
        Made made = new Made(id, path, cwd, start, title, style != Recorder.Style.LEGACY);
        sessions.add(made);
        return made;
    }
}
