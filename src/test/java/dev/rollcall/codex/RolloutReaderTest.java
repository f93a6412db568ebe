package dev.rollcall.codex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RolloutReaderTest {
    private static final String SUMMARY = "要約 ,\"replacement_history\":";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSummaryIsFoundOnEitherSideOfALargeSnapshot(boolean first) throws IOException {
        Json snapshot = Json.array(Json.of("a".repeat(1 << 20)));
        Json payload = first
                ? Json.OBJECT.with("message", SUMMARY).with("replacement_history", snapshot)
                : Json.OBJECT
                        .with("id", 1)
                        .with("replacement_history", snapshot)
                        .with("message", SUMMARY);

        try (RolloutReader reader = new RolloutReader()) {
            assertEquals(SUMMARY, reader.summary(written(payload)));
        }
    }

    @Test
    void aFileThatWasCutOrRemovedIsNamedAsSuch() throws IOException {
        Entry entry = written(Json.OBJECT.with("message", SUMMARY));

        Files.writeString(entry.file(), "{", UTF_8);
        try (RolloutReader reader = new RolloutReader()) {
            assertEquals(
                    "The file was rewritten while rollcall was reading it.",
                    assertThrows(Problem.class, () -> reader.record(entry)).what());
        }
        Files.delete(entry.file());
        try (RolloutReader reader = new RolloutReader()) {
            assertThrows(NoSuchFileException.class, () -> reader.record(entry));
        }
    }

    @Test
    void readingAheadGivesTheBytesOfEachRange() throws IOException {
        Random random = new Random(1);
        byte[] bytes = new byte[3 << 20];
        random.nextBytes(bytes);

        try (PlainPages pages = new PlainPages(Files.write(folder.resolve("bytes"), bytes))) {
            for (int i = 0, at = 0; i < 5000; i++) {
                at = random.nextInt(30) == 0 || at == bytes.length ? random.nextInt(bytes.length) : at;
                byte[] read = new byte[Math.min(bytes.length - at, 1 + random.nextInt(1 << random.nextInt(22)))];
                pages.read(at, read, read.length);

                assertEquals(-1, Arrays.mismatch(read, 0, read.length, bytes, at, at + read.length));
                at += read.length;
            }
        }
    }

    private Entry written(Json payload) throws IOException {
        Json record = RolloutWriter.record(Json.of("2027-01-01T00:00:00.000Z"), "compacted", payload);
        return Entry.of(record, Files.write(folder.resolve("rollout.jsonl"), record.toBytes()), 0, 1, false);
    }
}
