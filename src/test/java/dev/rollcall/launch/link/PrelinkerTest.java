package dev.rollcall.launch.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrelinkerTest {
    private static final String FOLDER = "dev/rollcall/launch/link";

    @Test
    void linkedCodeGivesWhatTheJvmGives(@TempDir Path root) throws Exception {
        Path copies = Files.createDirectories(root.resolve(FOLDER));
        Path compiled = Path.of(Samples.class.getResource("Samples.class").toURI());
        try (DirectoryStream<Path> samples = Files.newDirectoryStream(compiled.getParent(), "Samples*.class")) {
            for (Path sample : samples) {
                Files.copy(sample, copies.resolve(sample.getFileName()));
            }
        }

        Prelinker.link(root, FOLDER);

        String bytes = Files.readString(copies.resolve("Samples.class"), ISO_8859_1);
        assertFalse(bytes.contains("LambdaMetafactory"));
        assertFalse(bytes.contains("SwitchBootstraps"));
        assertFalse(bytes.contains("StringConcatFactory"));
        try (URLClassLoader linked = new URLClassLoader(new URL[] {root.toUri().toURL()}, null)) {
            Object samples =
                    linked.loadClass(Samples.class.getName()).getConstructor().newInstance();
            assertEquals(new Samples().get(), ((Supplier<?>) samples).get());
        }
    }

    @Test
    void aFailureLeavesTheLastJar(@TempDir Path root) throws Exception {
        Path last = Files.writeString(root.resolve("rollcall.jar"), "last");
        Path unlinked = root.resolve("unlinked.jar");
        try (FileSystem jar = FileSystems.newFileSystem(unlinked, Map.of("create", true))) {
            Files.writeString(jar.getPath("Broken.class"), "not a class");
        }
        String[] arguments = {unlinked.toString(), last.toString(), ""};

        assertThrows(IllegalArgumentException.class, () -> Prelinker.main(arguments));
        assertEquals("last", Files.readString(last));
    }
}
