package dev.rollcall.harness;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a new {@link Account}. */
public abstract class WithAccount {
    @TempDir
    protected Path root;

    protected Account user;

    @BeforeEach
    protected final void logIn() throws IOException {
        user = new Account(root);
    }
}
