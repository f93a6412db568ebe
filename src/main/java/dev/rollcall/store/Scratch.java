package dev.rollcall.store;

import dev.rollcall.bus.Host;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder, which is deleted on close. */
public record Scratch(Path folder) implements Closeable {
    /** The purpose becomes part of its name. */
    public static Scratch create(Host host, String purpose) throws IOException {
        Path parent = host.resolve(host.variable("TMPDIR").orElse("/tmp"));
        return new Scratch(Files.createTempDirectory(parent, "rollcall-" + purpose + "-"));
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() throws IOException {
        PrivateFiles.deleteTree(folder);
    }
}
