package dev.rollcall.handoff.bundle;

import static dev.rollcall.handoff.Desk.assertFails;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.rollcall.handoff.Desk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchiveTest {
    private static final int FILE = 0100644;

    private Desk desk;
    private Map<String, String> files;

    @BeforeEach
    void exported(@TempDir Path root) throws IOException {
        Desk sender = new Desk(root.resolve("sender"));
        sender.save("{\"goal\": \"Round the total\"}").ok();
        files = Desk.unzip(sender.export());
        desk = new Desk(root.resolve("receiver"));
    }

    @ParameterizedTest
    @CsvSource({
        "../escape.md, 100644, path traversal",
        "..\\escape.md, 100644, path traversal",
        "/escape.md, 100644, path traversal",
        "C:escape.md, 100644, path traversal",
        "inner/state.json, 100644, is nested",
        "inner/, 40755, is nested",
        "state.json, 100644, is a duplicate",
        "STATE.JSON, 100644, is a duplicate",
        "session.jsonl, 120777, not a regular file",
        "session.jsonl, 10644, not a regular file",
        "AGENTS.md, 100644, not part of a handoff",
        "session.jsonl, 100644, not listed in manifest.sha256"
    })
    void refusesAnEntry(String name, String mode, String cause) throws IOException {
        assertRefused(3, cause, zipWith(name, Integer.parseInt(mode, 8), new byte[0]));
    }

    @Test
    void countsRealBytesAndNotDeclaredOnes() throws IOException {
        ByteBuffer zip = ByteBuffer.wrap(zipWith(Bundle.SESSION, FILE, new byte[Limits.ARCHIVE + 1]))
                .order(ByteOrder.LITTLE_ENDIAN);
        int lastDirectoryEntry = new String(zip.array(), ISO_8859_1).lastIndexOf("PK\1\2");
        zip.putInt(lastDirectoryEntry + 24, 10);
        assertRefused(3, "session.jsonl is too large: the limit is 32 MiB", zip.array());
        assertRefused(3, "The unpacked handoff is too large", zipWith(Bundle.SESSION, FILE, new byte[Limits.ARCHIVE]));
        assertRefused(3, "The archive is too large", new byte[Limits.ARCHIVE + 1]);
    }

    @Test
    void explainsWhatIsNoArchive() throws IOException {
        byte[] zip = zipWith(Bundle.SESSION, FILE, new byte[0]);
        assertRefused(1, "cut short", Arrays.copyOf(zip, zip.length / 2));
        assertRefused(1, "It is empty", new byte[0]);
        assertFails(
                1,
                "Valid: false",
                desk.handoff("verify", desk.write("notes.zip", "text").toString()));
    }

    @Test
    void refusesTooManyEntriesOrNone() throws IOException {
        files.clear();
        IntStream.range(0, 1000).forEach(number -> files.put("file" + number, ""));
        ByteArrayOutputStream empty = new ByteArrayOutputStream();
        new ZipArchiveOutputStream(empty).close();

        assertRefused(3, "far more entries", zipWith(Bundle.SESSION, FILE, new byte[0]));
        assertRefused(1, "has no files", empty.toByteArray());
    }

    private void assertRefused(int exitCode, String cause, byte[] zip) {
        assertFails(exitCode, cause, desk.piped(zip, "import", "-", "--activate"));
        assertArrayEquals(new String[0], desk.file("").toFile().list());
    }

    private byte[] zipWith(String name, int mode, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                add(zip, file.getKey(), FILE, file.getValue().getBytes(UTF_8));
            }
            add(zip, name, mode, content);
        }
        return bytes.toByteArray();
    }

    private static void add(ZipArchiveOutputStream zip, String name, int mode, byte[] content) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setUnixMode(mode);
        zip.putArchiveEntry(entry);
        zip.write(content);
        zip.closeArchiveEntry();
    }
}
