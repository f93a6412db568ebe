package dev.rollcall;

import dev.rollcall.codex.Kinds;
import dev.rollcall.json.Json;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Loads what nearly every command needs on a second core, while the first reads the command line. */
final class Preload {
    private Preload() {}

    @SuppressWarnings("ReturnValueIgnored") // Each call is made for the classes that it loads.
    static void load() {
        Path empty = Path.of("/dev/null");
        try (InputStream in = Files.newInputStream(empty)) {
            in.readAllBytes();
            Files.getLastModifiedTime(empty).toMillis();
            Json item = Json.tryParse("{\"type\":\"message\",\"at\":\"2026-01-01T00:00:00.000Z\"}");
            Kinds.ofItem(item);
            Times.parse(item.get("at").text());
            item.with("tokens", item.tokens());
            ThreadLocalRandom.current();
        } catch (IOException unavailable) {
            // The command loads it all itself.
        }
    }
}
