package dev.rollcall.launch;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.jline.nativ.OSInfo;
import org.sqlite.util.LibraryLoaderUtil;

/** Unpacks this platform's native libraries once. Left alone, each would be written to a temporary file in every run. */
final class NativeLibraries {
    private NativeLibraries() {}

    /** Creates the folder, whole or not at all. */
    static void unpack(Path folder) throws IOException {
        Path partial = Files.createDirectories(Path.of(folder + ".partial"));
        for (String resource : List.of(sqlite(), zstd(), jline())) {
            try (InputStream library = NativeLibraries.class.getResourceAsStream(resource)) {
                if (library == null) {
                    throw new NoSuchFileException(resource);
                }
                Files.copy(library, partial.resolve(resource.substring(resource.lastIndexOf('/') + 1)));
            }
        }
        Files.move(partial, folder);
    }

    private static String sqlite() {
        return LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
    }

    private static String zstd() {
        String arch = System.getProperty("os.arch");
        String folder =
                OSInfo.getOSName().equals("Mac") ? "/darwin/" + arch.replace("amd64", "x86_64") : "/linux/" + arch;
        return folder + "/" + System.mapLibraryName("zstd-jni-" + ZstdVersion.VERSION);
    }

    private static String jline() {
        return "/org/jline/nativ/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/" + Shortcuts.jlineLibrary();
    }
}
