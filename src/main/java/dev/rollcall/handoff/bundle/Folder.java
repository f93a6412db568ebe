package dev.rollcall.handoff.bundle;

import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A bundle as the files of one folder. */
public final class Folder {
    private Folder() {}

    /** Reads the bundle's own files. Links and anything else there become findings. */
    public static Bundle read(Path folder) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        List<Finding> strays = new ArrayList<>();
        long total = 0;
        try (var entries = Files.newDirectoryStream(folder)) {
            for (Path file : entries) {
                String name = file.getFileName().toString();
                if (isLitter(name)) {
                    continue;
                }
                if (!Bundle.NAMES.contains(name)) {
                    strays.add(new Finding(Finding.Check.FILES, name, "is not part of a handoff"));
                } else if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    strays.add(new Finding(Finding.Check.FILES, name, "is not a regular file"));
                } else {
                    try (InputStream in = Files.newInputStream(file)) {
                        byte[] bytes = Limits.read(in, name, total);
                        total += bytes.length;
                        files.put(name, bytes);
                    }
                }
            }
        }
        return new Bundle(files, strays);
    }

    /** Whether a file is one that a file manager or an editor leaves behind when a folder is only looked at. */
    public static boolean isLitter(String name) {
        return name.equals(".DS_Store")
                || name.equals("Thumbs.db")
                || name.startsWith("._")
                || (name.startsWith(".") && name.endsWith(".swp"));
    }

    /** Fills a new folder. All files are written before any is synced, so that the disk is waited for once. */
    public static void write(Bundle bundle, Path folder) throws IOException {
        for (String name : bundle.names()) {
            try (FileChannel file =
                    PrivateFiles.open(folder.resolve(name), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Channels.newOutputStream(file).write(bundle.bytes(name));
            }
        }
        for (String name : bundle.names()) {
            try (FileChannel file = FileChannel.open(folder.resolve(name), StandardOpenOption.WRITE)) {
                file.force(false);
            }
        }
    }
}
