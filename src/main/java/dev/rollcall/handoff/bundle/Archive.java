package dev.rollcall.handoff.bundle;

import dev.rollcall.bus.Problem;
import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * A bundle as a ZIP file. It is unpacked into memory and never onto the disk, so a refusal leaves nothing behind.
 * The JDK's own reader would not do: it hides an entry's file type.
 */
public final class Archive {

    private static final int MOST_ENTRIES = 1000;

    private Archive() {}

    public static byte[] pack(Bundle bundle, Instant time) throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(archive)) {
            for (String name : bundle.names()) {
                ZipEntry entry = new ZipEntry(name);
                // In UTC, which does not give the sender's time zone away.
                entry.setTimeLocal(LocalDateTime.ofInstant(time, ZoneOffset.UTC));
                zip.putNextEntry(entry);
                zip.write(bundle.bytes(name));
            }
        }
        return archive.toByteArray();
    }

    /** Whether a file is an archive with the entries of a handoff and no others. */
    public static boolean isHandoff(Path file) throws IOException {
        try (var zip = new java.util.zip.ZipFile(file.toFile())) {
            return zip.size() <= Bundle.NAMES.size()
                    && zip.getEntry(Bundle.BRIEF) != null
                    && zip.getEntry(Bundle.MANIFEST) != null;
        } catch (ZipException somethingElse) {
            return false;
        }
    }

    /** Reads an archive, or throws a {@link Problem} that says which guard refused it. */
    public static Bundle unpack(InputStream in) throws IOException {
        byte[] archive = in.readNBytes(Limits.ARCHIVE + 1);
        if (archive.length > Limits.ARCHIVE) {
            throw Limits.tooLarge("The archive", Limits.ARCHIVE);
        }
        if (hasTooManyEntries(archive)) {
            throw Problem.refused("The archive has far more entries than a handoff.");
        }
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
                .setIgnoreLocalFileHeader(true)
                .get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            if (entries.isEmpty()) {
                throw Problem.failed("The archive has no files, or it is damaged.");
            }
            guard(entries);
            Map<String, byte[]> files = new HashMap<>();
            long total = 0;
            for (ZipArchiveEntry entry : entries) {
                byte[] bytes = read(zip, entry, total);
                total += bytes.length;
                files.put(entry.getName(), bytes);
            }
            return new Bundle(files, List.of());
        } catch (IOException | IllegalArgumentException broken) {
            throw Problem.failed(
                    archive.length == 0
                            ? "It is empty; expected a ZIP archive."
                            : "It is not a ZIP archive, or it is damaged or cut short.");
        }
    }

    /** By the marks that start them. The reader would build every entry first, at ten times its size. */
    private static boolean hasTooManyEntries(byte[] archive) {
        int marks = 0;
        for (int at = 0; at < archive.length - 3; at++) {
            if (archive[at] == 'P' && archive[at + 1] == 'K' && archive[at + 2] == 1 && archive[at + 3] == 2) {
                marks++;
            }
        }
        return marks > MOST_ENTRIES;
    }

    private static void guard(List<ZipArchiveEntry> entries) {
        Set<String> seen = new HashSet<>();
        for (ZipArchiveEntry entry : entries) {
            String name = entry.getName().replace('\\', '/');
            int type = (int) (entry.getExternalAttributes() >> 16) & UnixStat.FILE_TYPE_FLAG;
            if (name.startsWith("/") || name.startsWith(":", 1) || ("/" + name + "/").contains("/../")) {
                throw refuse(entry, "points outside the handoff (path traversal)");
            } else if (name.contains("/")) {
                throw refuse(entry, "is nested; a handoff's files are at the top of the archive");
            } else if (!seen.add(name.toLowerCase(Locale.ROOT))) {
                throw refuse(entry, "is a duplicate");
            } else if (type != 0 && type != UnixStat.FILE_FLAG) {
                throw refuse(entry, "is not a regular file");
            } else if (!Bundle.NAMES.contains(name)) {
                throw refuse(entry, "is not part of a handoff");
            }
        }
    }

    private static byte[] read(ZipFile zip, ZipArchiveEntry entry, long total) throws IOException {
        boolean plain = entry.getMethod() == ZipArchiveEntry.STORED || entry.getMethod() == ZipArchiveEntry.DEFLATED;
        if (!plain || !zip.canReadEntryData(entry)) {
            throw refuse(entry, "is encrypted, or packed by a method other than deflate");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = Limits.read(in, entry.getName(), total);
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (bytes.length != entry.getSize() || checksum.getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName());
            }
            return bytes;
        }
    }

    private static Problem refuse(ZipArchiveEntry entry, String reason) {
        return Problem.refused("The entry \"" + Cells.cut(Secrets.redact(entry.getName()), 80) + "\" " + reason + ".");
    }
}
