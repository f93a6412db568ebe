package dev.rollcall.clone;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.codex.Header;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a clone goes. Each null means as the source has it.
 *
 * @param name null for the source's name and "(Clone)"
 * @param output a new file to write; nothing is then registered with Codex
 * @param cwd an existing folder for the clone to work in
 * @param provider the model provider; another than the source's makes the clone portable
 */
public record Destination(
        @Nullable String name,
        @Nullable Path output,
        @Nullable Path cwd,
        @Nullable String provider) {
    /** A new thread in the Codex home. */
    public static final Destination HOME = new Destination(null, null, null, null);

    public Destination withName(@Nullable String other) {
        return new Destination(other, output, cwd, provider);
    }

    public Destination withOutput(@Nullable Path other) {
        return new Destination(name, other, cwd, provider);
    }

    public Destination withCwd(@Nullable Path other) {
        return new Destination(name, output, other, provider);
    }

    public Destination withProvider(@Nullable String other) {
        return new Destination(name, output, cwd, other);
    }

    /** Whether a thread with this header would change provider. */
    boolean leavesProviderOf(Header header) {
        return provider != null && !provider.equals(requireNonNullElse(header.provider(), "openai"));
    }
}
