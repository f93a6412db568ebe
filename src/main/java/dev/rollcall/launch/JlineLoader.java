package dev.rollcall.launch;

import java.io.File;
import org.jline.nativ.JLineNativeLoader;

/**
 * Loads JLine's native library from where the launcher has unpacked it. The jar has JLine call this in place of its
 * own loader, which first starts the JDK's logging and opens the jar: a quarter of the time to the first frame.
 */
public final class JlineLoader {
    static final String FILE_NAME = System.mapLibraryName("jlinenative").replace(".dylib", ".jnilib");

    private JlineLoader() {}

    public static boolean initialize() {
        String folder = System.getProperty("library.jline.path");
        try {
            if (folder != null) {
                System.load(new File(folder, FILE_NAME).getAbsolutePath());
                return true;
            }
        } catch (UnsatisfiedLinkError unusable) {
            // JLine unpacks a copy of its own.
        }
        return JLineNativeLoader.initialize();
    }
}
