package dev.rollcall.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A page of the docs that a test generates from a marker line on. */
public final class GeneratedPage {
    private static final String MARK = "<!-- The rest is generated";

    private GeneratedPage() {}

    /** With {@code UPDATE_DOCS} set, this first makes it so. */
    public static void assertEndsWith(String name, CharSequence generated) throws IOException {
        Path file = Path.of("docs", name);
        String page = Files.readString(file);
        String current = page.substring(0, page.indexOf('\n', page.indexOf(MARK)) + 1) + generated;
        if (System.getenv("UPDATE_DOCS") != null) {
            Files.writeString(file, current);
        }
        assertEquals(current, Files.readString(file));
    }
}
