package dev.rollcall.handoff.carry;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Host;
import dev.rollcall.json.Json;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A private temporary folder, for the files that a clone reads and writes. */
final class Scratch implements Closeable {
    private final Path folder;

    Scratch(Host host) throws IOException {
        folder = Files.createTempDirectory(host.resolve(host.variable("TMPDIR").orElse("/tmp")), "rollcall-handoff-");
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** Writes a session, and returns the reference that names it. */
    String write(List<Json> records) throws IOException {
        Path file = file("session.jsonl");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            for (Json record : records) {
                record.writeTo(out);
                out.write('\n');
            }
        }
        return file.toString();
    }

    @Override
    public void close() throws IOException {
        for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
            Files.delete(file(name));
        }
        Files.delete(folder);
    }
}
