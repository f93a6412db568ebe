package dev.rollcall.harness;

import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

/** Gives each try of a property a new {@link Account}. */
public abstract class WithAccountPerTry {
    protected Path root;
    protected Account user;

    @BeforeTry
    protected final void logIn() throws IOException {
        root = Files.createTempDirectory("rollcall");
        user = new Account(root);
    }

    @AfterTry
    protected final void cleanUp() throws IOException {
        PrivateFiles.deleteTree(root);
    }
}
