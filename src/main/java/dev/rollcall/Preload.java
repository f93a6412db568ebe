package dev.rollcall;

import dev.rollcall.codex.Kinds;
import dev.rollcall.codex.RolloutFile;
import dev.rollcall.json.Json;
import dev.rollcall.json.Reports;
import dev.rollcall.store.PrivateFiles;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Loads what a command is about to need on a second core, while the first reads the command line. */
final class Preload {
    private record Report(Instant at, long count, List<String> words) {}

    private Preload() {}

    @SuppressWarnings("ReturnValueIgnored") // Each call is made for the classes that it loads.
    static void load(List<String> words) {
        Path empty = Path.of("/dev/null");
        try (InputStream in = Files.newInputStream(empty)) {
            in.readAllBytes();
            Files.getLastModifiedTime(empty).toMillis();
            Json item = Json.tryParse("{\"type\":\"message\",\"at\":\"2026-01-01T00:00:00.000Z\"}");
            Kinds.ofItem(item);
            Instant time = Times.parse(item.get("at").text()).orElseThrow();
            item.with("tokens", item.tokens()).with("at", Times.iso(time));
            PrivateFiles.key(empty);
            RolloutFile.newId(time, ThreadLocalRandom.current());
            if (words.contains("--json")) {
                Reports.write(new Report(time, 0, words), OutputStream.nullOutputStream());
            }
        } catch (IOException unavailable) {
            // The command loads it all itself.
        }
    }
}
