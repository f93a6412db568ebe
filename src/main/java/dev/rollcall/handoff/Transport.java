package dev.rollcall.handoff;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** Where an archive goes to or comes from. */
public final class Transport {
    private Transport() {}

    /** Where an export goes. */
    public sealed interface Destination permits File, Output {}

    /** Where an import comes from. */
    public sealed interface Origin permits File, Input {}

    /** A ZIP file. An import also takes a bundle's folder, such as a snapshot. */
    public record File(Path path) implements Destination, Origin {}

    /** A stream, which is left open. */
    public record Output(OutputStream stream) implements Destination {}

    /** A stream, which is left open. */
    public record Input(InputStream stream) implements Origin {}
}
