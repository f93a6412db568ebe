package dev.rollcall.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a file is still as it was.
 *
 * @param version from its times of change, of which the inode's cannot be set back
 */
public record Stamp(Path file, long size, long version) {
    public static Stamp of(Path file) throws IOException {
        Map<String, Object> facts = Files.readAttributes(file, "unix:size,lastModifiedTime,ctime");
        long version = 31 * nanos(facts.get("lastModifiedTime")) + nanos(facts.get("ctime"));
        return new Stamp(file, (Long) requireNonNull(facts.get("size")), version);
    }

    private static long nanos(@Nullable Object time) {
        return ((FileTime) requireNonNull(time)).to(TimeUnit.NANOSECONDS);
    }

    public boolean isCurrent() {
        try {
            return equals(of(file));
        } catch (IOException gone) {
            return false;
        }
    }
}
